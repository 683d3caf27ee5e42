import { useMemo, useState } from "react";
import type { Point } from "../../base/geometry/point";
import type { Camera } from "../camera";
import { FITTED, middleOf, showing, steered, zoomedCamera, type Steer, type Zoom } from "../zoom";

export interface Zooming {
  readonly camera: Camera;
  readonly zoom: Zoom;
  /** The player has steered since the last fighter was activated. */
  readonly byHand: boolean;
  /** Moves the view on the player's behalf. */
  readonly show: (zoom: Zoom) => void;
  readonly steer: (steer: Steer) => void;
  /** Magnifies about the middle of the view, keeping the focus in it. */
  readonly magnify: (by: number) => void;
  readonly fit: () => void;
}

/** The view follows the focus only when that moves, so the player may still pan away from it. */
export function useZoom(fitted: Camera, size: number, focus: Point | null, active?: string): Zooming {
  const [zoom, setZoom] = useState(FITTED);
  const [followed, setFollowed] = useState(focus);
  if (focus?.x !== followed?.x || focus?.y !== followed?.y) {
    setFollowed(focus);
    if (focus) setZoom(showing(fitted, size, zoom, focus));
  }
  const [byHand, setByHand] = useState(false);
  const [lastActive, setLastActive] = useState(active);
  if (active !== lastActive) {
    setLastActive(active);
    if (active !== undefined) setByHand(false);
  }
  const camera = useMemo(() => zoomedCamera(fitted, size, zoom), [fitted, size, zoom]);

  function take(next: (old: Zoom) => Zoom): void {
    setByHand(true);
    setZoom(next);
  }

  function magnify(by: number): void {
    const middle = middleOf(fitted);
    take((old) => {
      const next = steered(fitted, size, old, { from: middle, to: middle, by });
      return focus ? showing(fitted, size, next, focus) : next;
    });
  }

  return {
    camera,
    zoom,
    byHand,
    show: setZoom,
    steer: (steer) => take((old) => steered(fitted, size, old, steer)),
    magnify,
    fit: () => take(() => FITTED),
  };
}
