import { distance, towards, type Point } from "../../../base/geometry/point";
import type { LabelLine, Mark } from "../../../board/scene";

export interface Base {
  readonly at: Point;
  readonly radius: number;
}

/** The path without its first inches. */
export function after(path: readonly Point[], inches: number): readonly Point[] {
  const [from, to] = path;
  if (!from || !to) return [];
  const leg = distance(from, to);
  return leg > inches ? path.with(0, towards(from, to, inches)) : after(path.slice(1), inches - leg);
}

type Arrow = Extract<Mark, { kind: "arrow" }>;

/** Inches: between bases in contact, an arrow still has this much to show its direction by. */
const SHORTEST = 0.3;

/** From the rim of one base to the rim of the other, by way of the points between. */
export function arrow(
  from: Base,
  via: readonly Point[],
  to: Base,
  style: Omit<Arrow, "kind" | "points">,
): Arrow {
  const short = after([from.at, ...via, to.at].toReversed(), to.radius).toReversed();
  const tip = short.at(-1) ?? to.at;
  const points = after(short, Math.min(from.radius, distance(from.at, tip) - SHORTEST));
  return { kind: "arrow", points, ...style };
}

/** A few words beside a base, off every other base and away from `other`. */
export function tag({ at, radius }: Base, line: LabelLine, other: Point, bases: readonly Base[]): Mark {
  const clearOf = bases.map((base) => ({ points: [base.at], radius: base.radius * 1.5 }));
  return {
    kind: "label",
    small: true,
    at,
    clearance: radius * 1.6,
    lines: [line],
    awayFrom: [other],
    clearOf,
  };
}
