import type { Random } from "../../base/core/dice";
import type { Point } from "../../base/geometry/point";
import type { Shape } from "../../base/geometry/shape";
import { fade, INK, lit } from "../palette";
import {
  addLine,
  density,
  fill,
  isolated,
  polar,
  shifted,
  stroke,
  traceLoop,
  traceShape,
  TURN,
  type Pen,
} from "../pen";
import type { Ground } from "../scene";
import type { Climate } from "./climate";
import { grainOf } from "./plan";

/** All that the painter of one piece needs. The pen works in inches. */
export interface Piece {
  readonly pen: Pen;
  readonly shape: Shape;
  readonly ground: Ground;
  readonly climate: Climate;
  readonly random: Random;
}

/** The way that shadows fall: the sun is in the north-west. */
const SHADE: Point = { x: 0.6, y: 0.8 };

/** From 1 for a face turned to the sun to -1 for one turned away. */
export function sunOn({ x, y }: Point): number {
  return -(x * SHADE.x + y * SHADE.y) / (Math.hypot(x, y) || 1);
}

/** Where the shadow of a point at some height lands. A negative height goes towards the sun. */
export function shadowOf(point: Point, height: number): Point {
  return shifted(point, SHADE.x * height, SHADE.y * height);
}

export function spread(random: Random, least: number, most: number): number {
  return least + random() * (most - least);
}

/** Fills the current path, and casts its shadow. Canvas shadows ignore the transform. */
export function fillRaised(pen: Pen, colour: string, height: number, darkness = 0.5): void {
  const pixels = density(pen) * height;
  isolated(pen, () => {
    pen.shadowColor = fade(INK, darkness);
    pen.shadowBlur = pixels * 0.6;
    pen.shadowOffsetX = SHADE.x * pixels;
    pen.shadowOffsetY = SHADE.y * pixels;
    fill(pen, colour);
  });
}

/** Shadows at several heights join up, so that the piece stands on the ground and doesn't float. */
export function standTall({ pen, shape }: Piece, colour: string, height: number): void {
  traceShape(pen, shape);
  for (const share of [1, 0.6, 0.25]) fillRaised(pen, colour, height * share, 0.34);
}

/** Paints with the origin at a corner of the shape's box, and x along its length. */
export function alongGrain({ pen, shape }: Piece, paint: (length: number, width: number) => void): void {
  const { centre, angle, length, width } = grainOf(shape);
  isolated(pen, () => {
    pen.translate(centre.x, centre.y);
    pen.rotate(angle);
    pen.translate(-length / 2, -width / 2);
    paint(length, width);
  });
}

/** An uneven ring of points. */
export function lump(at: Point, radius: number, corners: number, random: Random): readonly Point[] {
  const start = random() * TURN;
  return Array.from({ length: corners }, (_, n) =>
    polar(at, start + ((n + random() * 0.5) * TURN) / corners, radius * spread(random, 0.7, 1)),
  );
}

/** Adds a rounded loop that passes near the points. */
export function addBlob(pen: Pen, points: readonly Point[]): void {
  [...points.slice(-1), ...points].forEach((point, index) => {
    const next = points[index % points.length] ?? point;
    const [x, y] = [(point.x + next.x) / 2, (point.y + next.y) / 2];
    if (index === 0) pen.moveTo(x, y);
    else pen.quadraticCurveTo(point.x, point.y, x, y);
  });
}

export function addTuft(pen: Pen, at: Point, height: number, random: Random): void {
  for (const lean of [-1, 0, 1]) {
    const root = shifted(at, lean * height * 0.14, 0);
    addLine(pen, [root, polar(root, -TURN / 4 + lean * 0.45 + spread(random, -0.2, 0.2), height)]);
  }
}

export function paintStone({ pen, climate, random }: Piece, at: Point, radius: number): void {
  const corners = lump(at, radius, 6, random);
  const colour = lit(climate.stone, spread(random, -0.22, 0.15));
  traceLoop(
    pen,
    corners.map((corner) => shadowOf(corner, radius * 0.35)),
  );
  fill(pen, fade(INK, 0.4));
  traceLoop(pen, corners);
  fill(pen, lit(colour, -0.2));
  stroke(pen, fade(INK, 0.45), 0.018);
  const top = shadowOf(at, -radius * 0.5);
  traceLoop(
    pen,
    corners.map(({ x, y }) => ({ x: x * 0.66 + top.x * 0.34, y: y * 0.66 + top.y * 0.34 })),
  );
  fill(pen, lit(colour, 0.2));
}
