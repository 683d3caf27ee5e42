// What the diagrams of fighters on open ground are drawn with.
import type { Side } from "../../../base/core/side";
import { distance, towards, type Point } from "../../../base/geometry/point";
import { boxPolygon, type Box, type Circle } from "../../../base/geometry/shape";
import type { Mark, Paint } from "../../../base/words/book/diagram";
import { inches } from "../../../base/words/numbers";
import { SMALL_BASE } from "../../rules/classes";

export const WIDTH = 12;

export function disc(x: number, y: number, radius = SMALL_BASE): Circle {
  return { centre: { x, y }, radius };
}

export function base(side: Side, circle: Circle): Mark {
  return { kind: "base", side, circle };
}

export function box(paint: Paint, bounds: Box): Mark {
  return { kind: "area", paint, shape: boxPolygon(bounds) };
}

export function label(x: number, y: number, text: string): Mark {
  return { kind: "label", at: { x, y }, text };
}

export function ruler(from: Point, to: Point): Mark {
  return { kind: "ruler", from, to };
}

/** A ruler from edge to edge, with its reading beside it. */
export function gap(one: Circle, other: Circle, rise = 0.55): Mark[] {
  const from = towards(one.centre, other.centre, one.radius);
  const to = towards(other.centre, one.centre, other.radius);
  return [
    ruler(from, to),
    label((from.x + to.x) / 2, (from.y + to.y) / 2 - rise, inches(distance(from, to))),
  ];
}
