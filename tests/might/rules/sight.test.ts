import { expect, test } from "vitest";
import { pick } from "../../../src/base/core/dice";
import { distance, type Point } from "../../../src/base/geometry/point";
import { signedDistance, type Shape } from "../../../src/base/geometry/shape";
import { baseOf, gapBetween, standing } from "../../../src/might/rules/fighters";
import { sightOf, type Sight } from "../../../src/might/rules/sight";
import type { Standing, State } from "../../../src/might/rules/state";
import type { Piece } from "../../../src/might/rules/terrain";
import { box, circle, polygon, position, soldier, type XY } from "./position";
import { polar, randomPosition, randomTerrain, real } from "./random-play";
import { forSeeds } from "./seeds";

const look = (from: XY, to: XY, ...terrain: Piece[]) =>
  position({ a1: soldier(5, from), b1: soldier(5, to) }, { terrain }).sight("a1", "b1");

/** How deep a line goes into a convex shape, by ternary search; negative when it passes by. */
function depth(shape: Shape, a: Point, b: Point): number {
  const at = (t: number) => signedDistance(shape, { x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t });
  let [low, high] = [0, 1];
  while (high - low > 1e-4) {
    const third = (high - low) / 3;
    if (at(low + third) < at(high - third)) high -= third;
    else low += third;
  }
  return -at(low);
}

const MARGIN = 0.02;
const RAYS = 80;

/** M21 and M22 by rays, sharing nothing with the exact fan. Null when it is too close to call. */
function sampledSight(state: State, viewer: Standing, target: Standing): Sight | null {
  const { centre, radius } = baseOf(target);
  const back = Math.atan2(viewer.at.y - centre.y, viewer.at.x - centre.x);
  const half = Math.acos(radius / distance(viewer.at, centre));
  const rim = Array.from({ length: RAYS + 1 }, (_, n) =>
    polar(centre, radius, back + half * ((2 * n) / RAYS - 1)),
  );
  const deepest = (shapes: Shape[]) => {
    const near = shapes.filter((shape) => depth(shape, viewer.at, centre) > -1);
    return rim.map((end) => Math.max(-1, ...near.map((shape) => depth(shape, viewer.at, end))));
  };
  const touches = (fighter: Standing, shape: Shape) =>
    signedDistance(shape, fighter.at) <= baseOf(fighter).radius + 0.05;
  const shapes = (kind: string) =>
    state.terrain.filter((piece) => piece.kind === kind).map(({ shape }) => shape);
  const solid = deepest(shapes("solid"));
  if (Math.min(...solid) > MARGIN) return "hidden";
  if (Math.min(...solid) > -MARGIN) return null;
  const screens = deepest([
    ...shapes("cover").filter((shape) => !touches(viewer, shape) || touches(target, shape)),
    ...standing(state)
      .filter((third) => third !== viewer && third !== target)
      .map(baseOf),
  ]);
  const worst = Math.max(...solid, ...screens);
  if (Math.abs(worst) < MARGIN) return null;
  return worst > 0 ? "cover" : "clear";
}

test("sight agrees with dense rays, away from the boundaries", () => {
  const seen = { clear: 0, cover: 0, hidden: 0 };
  forSeeds(150, (random) => {
    const state = randomPosition(random, randomTerrain(random, 16));
    const viewer = pick(standing(state, "A"), random);
    for (const target of standing(state, "B")) {
      const sampled = gapBetween(viewer, target) > 0.1 && sampledSight(state, viewer, target);
      if (!sampled) continue;
      expect(sightOf(state, viewer, target)).toBe(sampled);
      seen[sampled]++;
    }
  });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(50);
});

test("pieces that abut leave no seam at any angle, and the thinnest slit lets sight through", () => {
  forSeeds(300, (random) => {
    const angle = random() * 2 * Math.PI;
    const at = (x: number, y: number): XY => [
      12 + x * Math.cos(angle) - y * Math.sin(angle),
      12 + x * Math.sin(angle) + y * Math.cos(angle),
    ];
    const block = (left: number, right: number, top = -1, bottom = 1) =>
      polygon("solid", at(left, top), at(right, top), at(right, bottom), at(left, bottom));
    const rock = (x: number) => circle("solid", ...at(x, 0), 2);
    const [eye, target] = [at(0, real(random, 3, 9)), at(real(random, -0.4, 0.4), real(random, -9, -3))];
    for (const [slit, sight] of [
      [0, "hidden"],
      [0.0001, "cover"],
    ] as const) {
      expect(look(eye, target, block(-3, 0), block(slit, 3))).toBe(sight);
      expect(look(eye, target, block(-3, 0, -1, 0), block(slit, 3, 0, 1))).toBe(sight);
      expect(look(eye, target, rock(-2), rock(2 + slit))).toBe(sight);
      expect(look(eye, target, rock(-2), block(slit, 3))).toBe(sight);
    }
  });
});

test("grazing an edge gives no cover", () => {
  // From 1.3 inches away, a tangent to a 1 inch base runs 5 across for every 12 along.
  const beside = (x: number) => polygon("solid", [x, 19.4], [14, 19.4], [14, 19.5]);
  expect(look([12, 20], [12, 18.7], beside(12.25))).toBe("clear");
  expect(look([12, 20], [12, 18.7], beside(12.2499))).toBe("cover");
});

test("an enemy in contact is visible through the thinnest wall", () => {
  const wall = box("solid", [8, 19.47], [16, 19.49]);
  expect(look([12, 20], [12, 18.95], wall)).toBe("cover");
  expect(look([12, 20], [12, 18.94], wall)).toBe("hidden");
});

test("a cover piece is ignored only when the attacker touches it and the target doesn't", () => {
  expect(look([12, 20], [12, 10], box("cover", [8, 15], [16, 19.45]))).toBe("clear");
  expect(look([12, 20], [12, 10], box("cover", [8, 15], [16, 19.449]))).toBe("cover");
  expect(look([12, 20], [12, 10], box("cover", [8, 10.55], [16, 21]))).toBe("cover");
  expect(look([12, 20], [12, 10], box("cover", [8, 10.551], [16, 21]))).toBe("clear");
});

test("an attacker on the very rim of a wood looks through it along the rim", () => {
  expect(look([12, 20], [12, 16.75], circle("cover", 2, 20, 10))).toBe("cover");
});
