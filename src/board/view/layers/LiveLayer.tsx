import { memo, useLayoutEffect, type ReactElement } from "react";
import { Layer } from "react-konva/lib/ReactKonvaCore";
import type { Pen } from "../../pen";
import { paintFlatMarks, paintRaisedMarks } from "../../pieces/marks";
import type { LiveMarks } from "../../scene";
import { Painted, useLayer, type View } from "./layer";

export const LiveLayer = memo(function LiveLayer({
  camera,
  size,
  ratio,
  live,
}: View & { live: LiveMarks }): ReactElement {
  const layer = useLayer(ratio, true);
  useLayoutEffect(() => live.subscribe(() => layer.current?.batchDraw()), [live, layer]);
  function paint(pen: Pen): void {
    const marks = live.get();
    paintFlatMarks(pen, marks, camera, size);
    paintRaisedMarks(pen, marks, camera, size);
  }
  return (
    <Layer ref={layer} listening={false}>
      <Painted paint={paint} />
    </Layer>
  );
});
