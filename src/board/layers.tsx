import type { Layer as KonvaLayer } from "konva/lib/Layer";
import { memo, useLayoutEffect, useRef, type ReactElement, type RefObject } from "react";
import { Layer, Shape } from "react-konva/lib/ReactKonvaCore";
import type { Point } from "../geometry/point";
import { toPixels, type Camera } from "./camera";
import { paintFrame } from "./frame";
import { isolated, ORIGIN, type Pen } from "./pen";
import { paintFlatMarks, paintRaisedMarks } from "./pieces/marks";
import { paintShrines } from "./pieces/shrine";
import { paintToken } from "./pieces/token";
import type { LiveMarks, Scene, Token } from "./scene";
import { paintBattlefield } from "./terrain/battlefield";

interface View {
  readonly camera: Camera;
  readonly size: number;
  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
}

/** Konva reads the pixel ratio only once, as it loads. */
function useLayer(ratio: number): RefObject<KonvaLayer | null> {
  const layer = useRef<KonvaLayer>(null);
  useLayoutEffect(() => {
    layer.current?.getCanvas().setPixelRatio(ratio);
    layer.current?.batchDraw();
  }, [ratio]);
  return layer;
}

/** A Konva node drawn by one of our painters, which know only the plain canvas. */
function Painted({ at = ORIGIN, paint }: { at?: Point; paint: (pen: Pen) => void }): ReactElement {
  return (
    <Shape x={at.x} y={at.y} perfectDrawEnabled={false} sceneFunc={(context) => paint(context._context)} />
  );
}

/** Scenes are built afresh from the game, so equal parts are seldom the same objects. */
function sameData(a: object, b: object): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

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

const TokenNode = memo(function TokenNode({ token, camera }: { token: Token; camera: Camera }): ReactElement {
  return <Painted at={toPixels(camera, token.at)} paint={(pen) => paintToken(pen, token, camera.scale)} />;
}, sameData);

/** A badge hangs to the south-east, so bases on that side go down first. */
function stacked(tokens: readonly Token[]): readonly Token[] {
  return tokens.toSorted((a, b) => b.at.x + b.at.y - (a.at.x + a.at.y));
}

export const PiecesLayer = memo(function PiecesLayer({
  camera,
  size,
  ratio,
  scene,
}: View & { scene: Scene }): ReactElement {
  const layer = useLayer(ratio);
  return (
    <Layer ref={layer} listening={false}>
      <Painted paint={(pen) => paintFlatMarks(pen, scene.marks, camera, size)} />
      <Painted paint={(pen) => paintShrines(pen, scene.shrines, camera, size)} />
      {stacked(scene.tokens).map((token) => (
        <TokenNode key={token.id} token={token} camera={camera} />
      ))}
      <Painted paint={(pen) => paintRaisedMarks(pen, scene.marks, camera, size)} />
    </Layer>
  );
});

export const LiveLayer = memo(function LiveLayer({
  camera,
  size,
  ratio,
  live,
}: View & { live: LiveMarks }): ReactElement {
  const layer = useLayer(ratio);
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
