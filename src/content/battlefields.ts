import { must } from "../core/result";
import type { Look } from "../core/scenery";
import { distance, type Point } from "../geometry/point";
import type { Shape } from "../geometry/shape";
import { LOOKS, TERRAIN_KINDS, type Battlefield, type Piece } from "../rules/might/terrain";
import { turnedShape } from "./symmetry";

type Pair = readonly [x: number, y: number];

function point([x, y]: Pair): Point {
  return { x, y };
}

function round(centre: Pair, radius: number): Shape {
  return { centre: point(centre), radius };
}

function outline(...corners: readonly Pair[]): Shape {
  return { corners: corners.map(point) };
}

/** A rectangle whose middle line runs between two points. */
function slab([x1, y1]: Pair, [x2, y2]: Pair, width: number): Shape {
  const scale = width / 2 / distance({ x: x1, y: y1 }, { x: x2, y: y2 });
  const dx = (y1 - y2) * scale;
  const dy = (x2 - x1) * scale;
  return outline([x1 - dx, y1 - dy], [x2 - dx, y2 - dy], [x2 + dx, y2 + dy], [x1 + dx, y1 + dy]);
}

/** A piece for each quarter turn of the board, so that no edge is better. */
function fourfold(shape: Shape, look: Look): Piece[] {
  const kind = must(
    TERRAIN_KINDS.find((each) => LOOKS[each].includes(look)),
    "kind of terrain",
  );
  return [0, 1, 2, 3].map((quarters) => ({ kind, look, shape: turnedShape(shape, quarters) }));
}

export const TEMPLE_MEADOW: Battlefield = {
  name: "Temple Meadow",
  ground: "meadow",
  terrain: [
    ...fourfold(round([14.6, 3.2], 2.1), "wood"),
    ...fourfold(slab([5.9, 8.5], [8.7, 7.3], 2.1), "building"),
    ...fourfold(slab([11.3, 7.8], [14, 8.3], 0.5), "low-wall"),
    ...fourfold(outline([0.7, 1.9], [1.9, 0.7], [3.9, 0.8], [4.3, 2], [2.8, 3.3], [1.2, 3.2]), "marsh"),
  ],
};

const DUST_TOWN: Battlefield = {
  name: "Dust Town",
  ground: "desert",
  terrain: [
    ...fourfold(slab([9.6, 7.7], [13.8, 7.7], 2.4), "building"),
    ...fourfold(slab([4.4, 6.1], [7.2, 6.1], 2.8), "building"),
    ...fourfold(slab([9.2, 3.4], [12, 3.4], 0.5), "high-wall"),
    ...fourfold(slab([18.6, 1.9], [21.8, 1.9], 2), "ruin"),
    ...fourfold(round([15.1, 5.4], 1.1), "rubble"),
  ],
};

const FROZEN_FORDS: Battlefield = {
  name: "Frozen Fords",
  ground: "snow",
  terrain: [
    ...fourfold(
      outline([8.9, 7.2], [10.2, 6.3], [13.2, 6.2], [14.9, 7], [14.3, 8.3], [11.8, 8.7], [9.6, 8.3]),
      "pond",
    ),
    ...fourfold(round([7.3, 7.3], 1.3), "marsh"),
    ...fourfold(outline([15.4, 3], [16.4, 2.3], [17.6, 2.8], [17.5, 4], [16, 4.2]), "rock"),
    ...fourfold(round([2.3, 2.3], 1.6), "wood"),
  ],
};

export interface ReadyBattlefield {
  readonly id: string;
  /** How it plays. */
  readonly summary: string;
  readonly battlefield: Battlefield;
}

export const BATTLEFIELDS: readonly ReadyBattlefield[] = [
  {
    id: "temple-meadow",
    summary: "Low walls round an open green, and woods on the flanks.",
    battlefield: TEMPLE_MEADOW,
  },
  {
    id: "dust-town",
    summary: "Narrow streets and short sight lines. Good for a charge.",
    battlefield: DUST_TOWN,
  },
  {
    id: "frozen-fords",
    summary: "Four slow fords to an island, all in plain sight. Good for guns.",
    battlefield: FROZEN_FORDS,
  },
];
