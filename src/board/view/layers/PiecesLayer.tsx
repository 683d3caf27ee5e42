import type { Layer as KonvaLayer } from "konva/lib/Layer";
import { memo, useEffect, type ReactElement, type RefObject } from "react";
import { Layer } from "react-konva/lib/ReactKonvaCore";
import { marksAt, posesAt, shrineGrowthAt } from "../../effects/poses";
import { unfinished } from "../../effects/progress";
import { useFlourishes } from "../../effects/useFlourishes";
import { isolated, type Pen } from "../../pen";
import { paintFlatMarks, paintRaisedMarks } from "../../pieces/marks";
import { paintShrines } from "../../pieces/shrine";
import { paintTokens } from "../../pieces/token";
import type { Effect, Scene } from "../../scene";
import { Painted, useLayer, type View } from "./layer";

/** Redraws the layer until the last effect is over, and then no more. */
function useFrames(layer: RefObject<KonvaLayer | null>, effects: readonly Effect[]): void {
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

const STILL: readonly Effect[] = [];

export const PiecesLayer = memo(function PiecesLayer({
  camera,
  size,
  ratio,
  marks,
  shrines,
  tokens,
  effects = STILL,
}: View & Pick<Scene, "marks" | "shrines" | "tokens" | "effects">): ReactElement {
  const layer = useLayer(ratio, true);
  useFrames(layer, effects);
  const paintFlourishes = useFlourishes(layer, effects, camera);

  function paintGrowingShrines(pen: Pen, now: number): void {
    const growing = shrines.map((shrine) => ({
      shrine,
      growth: shrineGrowthAt(shrine.number, effects, now),
    }));
    const grown = growing.filter(({ growth }) => growth === 1).map(({ shrine }) => shrine);
    paintShrines(pen, grown, camera, size);
    for (const { shrine, growth } of growing) {
      if (growth === 1) continue;
      pen.globalAlpha = growth;
      paintShrines(pen, [{ ...shrine, reach: shrine.reach * growth }], camera, size);
    }
  }

  function paint(pen: Pen): void {
    const now = performance.now();
    paintFlatMarks(pen, marks, camera, size);
    isolated(pen, () => paintGrowingShrines(pen, now));
    paintTokens(pen, posesAt(tokens, effects, now), camera, size);
    isolated(pen, () => paintRaisedMarks(pen, marksAt(marks, effects, now), camera, size));
    paintFlourishes?.(pen, effects, now, camera, size);
  }

  return (
    <Layer ref={layer} listening={false}>
      <Painted paint={paint} />
    </Layer>
  );
});
