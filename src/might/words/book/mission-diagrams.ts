import type { Side } from "../../../base/core/side";
import type { Point } from "../../../base/geometry/point";
import type { Diagram, Mark } from "../../../base/words/book/diagram";
import { SMALL_BASE } from "../../rules/classes";
import type { Options } from "../../rules/options";
import { base, box, disc, label, ruler, WIDTH } from "./drawing";

const MARKER = { x: 5.2, y: 3.4 };
const WIDEST_RING = 3;

/** A reach too wide for the picture is drawn smaller than life. */
export function controlDiagram({ shrineReach }: Options): Diagram {
  const scale = Math.min(1, WIDEST_RING / shrineReach);
  const [ring, radius] = [shrineReach * scale, SMALL_BASE * scale];
  const inside = Math.max(0.9, ring * 0.62);
  const fighter = (side: Side, might: number, way: Point, away: number): Mark[] => {
    const at = (far: number): [number, number] => [MARKER.x + far * way.x, MARKER.y + far * way.y];
    return [base(side, disc(...at(away), radius)), label(...at(away + radius + 0.4), String(might))];
  };
  return {
    width: WIDTH,
    height: 6.8,
    caption: `Might 5 and 6 together outweigh Might 9, so their side controls the marker. Might 20 is more than ${shrineReach}″ away, and doesn't count.`,
    marks: [
      { kind: "area", paint: "board", shape: { centre: MARKER, radius: ring } },
      ruler(MARKER, { x: MARKER.x, y: MARKER.y - ring }),
      label(MARKER.x + 0.7, MARKER.y - Math.max(0.8, ring * 0.6), `${shrineReach}″`),
      { kind: "shrine", at: MARKER },
      ...fighter("A", 5, { x: -0.97, y: -0.26 }, ring + radius * 0.7),
      ...fighter("A", 6, { x: -0.42, y: 0.91 }, inside),
      ...fighter("B", 9, { x: 0.82, y: 0.57 }, inside),
      ...fighter("B", 20, { x: 0.97, y: -0.26 }, ring + 1.9),
    ],
  };
}

export const WHOLLY_WITHIN: Diagram = {
  width: WIDTH,
  height: 4.4,
  caption: "A base that lies across the line is not wholly within the zone.",
  marks: [
    box("A", { left: 0.4, top: 1.6, right: WIDTH - 0.4, bottom: 4 }),
    base("A", disc(3.2, 2.2)),
    label(3.2, 3.3, "Wholly within"),
    base("A", disc(8.8, 1.8)),
    label(8.8, 0.7, "Only partly"),
  ],
};
