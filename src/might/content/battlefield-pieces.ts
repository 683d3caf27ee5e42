import type { Random } from "../../base/core/dice";
import { must } from "../../base/core/result";
import type { Look } from "../../base/core/scenery";
import { distance, type Point } from "../../base/geometry/point";
import type { Polygon, Shape } from "../../base/geometry/shape";
import { LOOKS, TERRAIN_KINDS, type Piece } from "../rules/terrain";

export const FORMS = ["circle", "rectangle", "irregular"] as const;
type Form = (typeof FORMS)[number];

/** The room that a piece takes. `along` is a unit vector in the direction of its length. */
export interface Footprint {
  readonly centre: Point;
  readonly along: Point;
  readonly length: number;
  readonly width: number;
}

/** Each look as it usually stands on a battlefield, in inches. */
export const USUAL: Readonly<Record<Look, { form: Form; length: number; width: number }>> = {
  building: { form: "rectangle", length: 3.4, width: 2.4 },
  rock: { form: "irregular", length: 2.8, width: 2.1 },
  "high-wall": { form: "rectangle", length: 3.6, width: 0.5 },
  wood: { form: "irregular", length: 4.8, width: 3.8 },
  ruin: { form: "rectangle", length: 3.2, width: 2.3 },
  "low-wall": { form: "rectangle", length: 3.4, width: 0.5 },
  marsh: { form: "irregular", length: 4.4, width: 3 },
  rubble: { form: "circle", length: 2.4, width: 2.4 },
  pond: { form: "irregular", length: 4.2, width: 2.9 },
  chasm: { form: "irregular", length: 5.4, width: 1.7 },
};

export function pieceOf(look: Look, shape: Shape): Piece {
  const kind = TERRAIN_KINDS.find((each) => LOOKS[each].includes(look));
  return { kind: must(kind, "kind of terrain"), look, shape };
}

export function unit(vector: Point): Point {
  const length = distance(vector, { x: 0, y: 0 });
  return length === 0 ? { x: 1, y: 0 } : { x: vector.x / length, y: vector.y / length };
}

/** The point so far along and across a footprint from its centre. */
export function onFootprint({ centre, along }: Footprint, ahead: number, aside: number): Point {
  return { x: centre.x + along.x * ahead - along.y * aside, y: centre.y + along.y * ahead + along.x * aside };
}

function fitted(footprint: Footprint, corners: readonly Point[]): Polygon {
  const { length, width } = footprint;
  return { corners: corners.map(({ x, y }) => onFootprint(footprint, (x * length) / 2, (y * width) / 2)) };
}

const SQUARE: readonly Point[] = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];

function rectangle(footprint: Footprint): Polygon {
  return fitted(footprint, SQUARE);
}

/** Corners in order on an ellipse, so always convex. The first flank runs along the length. */
function irregular(footprint: Footprint, random: Random): Polygon {
  const half = 0.25 + random() * 0.25;
  const rest = [
    [1, -0.45],
    [1, 0.45],
    [0.35, 1],
    [-0.45, 1],
    [-1, 0.35],
    [-1, -0.45],
  ] as const;
  const nudge = (value: number): number => value + (random() - 0.5) * 0.5;
  const corners = [
    { x: -half, y: -1 },
    { x: half, y: -1 },
    ...rest.map(([x, y]) => ({ x: nudge(x), y: nudge(y) })),
  ];
  return fitted(footprint, corners.map(unit));
}

export function shapeOf(form: Form, footprint: Footprint, random: Random): Shape {
  if (form === "circle")
    return { centre: footprint.centre, radius: (footprint.length + footprint.width) / 4 };
  return form === "rectangle" ? rectangle(footprint) : irregular(footprint, random);
}
