import type { Layer } from "konva/lib/Layer";
import { useEffect, useState, type RefObject } from "react";
import type { Camera } from "../camera";
import type { Effect } from "../scene";
import type * as Flourishes from "./flourishes";

/** Fetches the painters with the first effect, and launches whatever flies off the layer. */
export function useFlourishes(
  layer: RefObject<Layer | null>,
  effects: readonly Effect[],
  camera: Camera,
): typeof Flourishes.paintFlourishes | undefined {
  const [flourishes, setFlourishes] = useState<typeof Flourishes>();
  const wanted = effects.length > 0;
  useEffect(() => {
    // Without them the game is the same.
    if (wanted) import("./flourishes").then(setFlourishes, () => undefined);
  }, [wanted]);
  useEffect(() => {
    const canvas = layer.current?.getNativeCanvasElement();
    return canvas && flourishes?.playOnPage(effects, camera, canvas);
  }, [flourishes, layer, effects, camera]);
  return flourishes?.paintFlourishes;
}
