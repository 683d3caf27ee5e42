import type { Layer } from "konva/lib/Layer";
import { useEffect, type RefObject } from "react";
import type { Effect } from "../scene";
import { unfinished } from "./progress";

/** Redraws the layer until the last effect is over, and then no more. */
export function useFrames(layer: RefObject<Layer | null>, effects: readonly Effect[]): void {
  useEffect(() => {
    if (effects.length === 0) return undefined;
    let request = requestAnimationFrame(frame);
    function frame(): void {
      // Asked before drawing, so that the last frame is always of a board at rest.
      if (unfinished(effects, performance.now()).length > 0) request = requestAnimationFrame(frame);
      layer.current?.drawScene();
    }
    return () => cancelAnimationFrame(request);
  }, [layer, effects]);
}
