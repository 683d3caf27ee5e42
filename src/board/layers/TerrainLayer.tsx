import { memo, type ReactElement } from "react";
import { Layer } from "react-konva/lib/ReactKonvaCore";
import { paintFrame } from "../frame";
import { isolated, type Pen } from "../pen";
import type { Scene } from "../scene";
import { paintBattlefield } from "../terrain/battlefield";
import { Painted, sameData, useLayer, type View } from "./layer";

export const TerrainLayer = memo(function TerrainLayer({
  camera,
  ratio,
  ...field
}: View & Pick<Scene, "ground" | "scenery">): ReactElement {
  const layer = useLayer(ratio);
  function paint(pen: Pen): void {
    isolated(pen, () => paintBattlefield(pen, field, camera.scale));
    paintFrame(pen, field.size, camera.scale);
  }
  return (
    <Layer ref={layer} listening={false}>
      <Painted at={camera.origin} paint={paint} />
    </Layer>
  );
}, sameData);
