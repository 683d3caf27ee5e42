import { memo, type ReactElement } from "react";
import { Layer } from "react-konva/lib/ReactKonvaCore";
import { toPixels, type Camera } from "../camera";
import { paintFlatMarks, paintRaisedMarks } from "../pieces/marks";
import { paintShrines } from "../pieces/shrine";
import { paintToken } from "../pieces/token";
import type { Scene, Token } from "../scene";
import { Painted, sameData, useLayer, type View } from "./layer";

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
