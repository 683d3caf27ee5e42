import type { Layer as KonvaLayer } from "konva/lib/Layer";
import { useLayoutEffect, useRef, type ReactElement, type RefObject } from "react";
import { Shape } from "react-konva/lib/ReactKonvaCore";
import type { Point } from "../../../base/geometry/point";
import type { Camera } from "../../camera";
import { watchCanvas } from "../../canvas";
import { ORIGIN, type Pen } from "../../pen";

export interface View {
  readonly camera: Camera;
  readonly size: number;
  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
}

/** Konva reads the pixel ratio only once, as it loads. */
export function useLayer(ratio: number, overBands = false): RefObject<KonvaLayer | null> {
  const layer = useRef<KonvaLayer>(null);
  useLayoutEffect(() => {
    layer.current?.getCanvas().setPixelRatio(ratio);
    layer.current?.batchDraw();
  }, [ratio]);
  useLayoutEffect(() => {
    const canvas = layer.current?.getNativeCanvasElement();
    if (!canvas) return;
    watchCanvas(canvas);
    if (overBands) canvas.style.zIndex = "2";
  }, [overBands]);
  return layer;
}

/** A Konva node drawn by one of our painters, which know only the plain canvas. */
export function Painted({ at = ORIGIN, paint }: { at?: Point; paint: (pen: Pen) => void }): ReactElement {
  return (
    <Shape x={at.x} y={at.y} perfectDrawEnabled={false} sceneFunc={(context) => paint(context._context)} />
  );
}
