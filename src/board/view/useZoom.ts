import { useMemo, useState } from "react";
import type { Point } from "../../base/geometry/point";
import type { Camera } from "../camera";
import { FITTED, middleOf, showing, steered, zoomedCamera, type Steer } from "../zoom";

export interface Zooming {
  readonly camera: Camera;
  readonly factor: number;
  readonly steer: (steer: Steer) => void;
  /** Magnifies about the middle of the view, keeping the focus in it. */
  readonly magnify: (by: number) => void;
  readonly fit: () => void;
}

/** The view follows the focus only when that moves, so the player may still pan away from it. */
export function useZoom(fitted: Camera, size: number, focus: Point | null): Zooming {
  const [zoom, setZoom] = useState(FITTED);
  const [followed, setFollowed] = useState(focus);
  if (focus?.x !== followed?.x || focus?.y !== followed?.y) {
    setFollowed(focus);
    if (focus) setZoom(showing(fitted, size, zoom, focus));
  }
  const camera = useMemo(() => zoomedCamera(fitted, size, zoom), [fitted, size, zoom]);

  function magnify(by: number): void {
    const middle = middleOf(fitted);
    setZoom((old) => {
      const next = steered(fitted, size, old, { from: middle, to: middle, by });
      return focus ? showing(fitted, size, next, focus) : next;
    });
  }

  return {
    camera,
    factor: zoom.factor,
    steer: (steer) => setZoom((old) => steered(fitted, size, old, steer)),
    magnify,
    fit: () => setZoom(FITTED),
  };
}
