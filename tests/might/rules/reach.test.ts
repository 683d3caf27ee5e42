import { expect, test } from "vitest";
import { distance, type Point } from "../../../src/base/geometry/point";
import { turnOf } from "../../../src/might/rules/activation";
import { inchesFor } from "../../../src/might/rules/movement";
import { bandsOf, bandWithin } from "../../../src/might/rules/reach";
import { routerFor } from "../../../src/might/rules/route";
import { allowed, beast, box, position, soldier } from "./position";
import { crowd, moving, seeds } from "./route-scenes";

const b1 = soldier(5, [23, 23]);

const sidesOf = (outlines: Point[][]) =>
  outlines.flatMap((outline) => outline.map((to, index) => [outline.at(index - 1)!, to] as const));

function encloses(sides: ReturnType<typeof sidesOf>, { x, y }: Point): boolean {
  const crossed = sides.filter(
    ([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x),
  );
  return crossed.length % 2 === 1;
}

test("in the open each band is a circle", () => {
  const { state, turn } = moving({ a1: beast(5, [12, 12]), b1 }, [], 3);
  const bands = bandsOf(state, turn);
  expect(bands.map(({ actions, outlines }) => [actions, outlines.length])).toEqual([
    [1, 1],
    [2, 1],
    [3, 1],
  ]);
  for (const { actions, outlines } of bands)
    for (const point of outlines.flat()) expect(distance(point, turn.fighter.at)).toBeCloseTo(3 * actions, 2);
});

test("spare inches are a band of no actions, and a spent fighter has none", () => {
  const game = position({ a1: soldier(5, [12, 12]), b1 })
    .activate("a1", { roll: 1 })
    .move([13, 12]);
  expect(bandsOf(game.state, allowed(turnOf(game.state))).map(({ actions }) => actions)).toEqual([0]);
  game.move([14, 12]);
  expect(bandsOf(game.state, allowed(turnOf(game.state)))).toEqual([]);
});

test("another base is a hole in the band, and rough ground halves it", () => {
  const cast = { a1: soldier(5, [12, 12]), b1: soldier(5, [10, 12]) };
  const { state, turn } = moving(cast, [box("rough", [13, 0], [24, 24])]);
  const outlines = bandWithin(state, turn, 7);
  expect(outlines).toHaveLength(2);
  expect(encloses(sidesOf(outlines), { x: 10, y: 12 })).toBe(false);
  expect(Math.max(...outlines.flat().map(({ x }) => x))).toBeCloseTo(16, 1);
});

test("bands agree with what a drag costs to a tenth of an inch", () => {
  const wrong: string[] = [];
  let inside = 0;
  // The last four have a jump in cost beside slow ground, or a bend that serves only a sliver of it.
  for (const seed of [...seeds(16), 35, 48, 57, 83]) {
    const { state, turn, anywhere } = crowd(seed, { size: seed % 2 ? 24 : 16 });
    const router = routerFor(state, turn);
    const probes = seeds(400)
      .map(anywhere)
      .map((at) => ({ at, cost: router.inchesTo(at) }));
    for (const { actions, outlines } of bandsOf(state, turn)) {
      const limit = inchesFor(state, turn, actions);
      const sides = sidesOf(outlines);
      for (const { at, cost } of probes) {
        const shown = encloses(sides, at);
        if (shown) inside++;
        if (shown === cost <= limit || Math.abs(cost - limit) <= 0.1) continue;
        // Beside a wall costs have no slope, so there the tenth is measured on the board.
        const around = seeds(16).map((n) => ({
          x: at.x + 0.1 * Math.cos((n * Math.PI) / 8),
          y: at.y + 0.1 * Math.sin((n * Math.PI) / 8),
        }));
        if (around.some((near) => (router.inchesTo(near) === Infinity) !== (cost === Infinity))) continue;
        wrong.push(`seed ${seed}: ${at.x}, ${at.y} costs ${cost} against ${limit}`);
      }
      for (const at of outlines.flat()) {
        const cost = router.inchesTo(at);
        if (cost < Infinity && cost > limit + 0.1)
          wrong.push(`seed ${seed}: outline at ${cost}, not ${limit}`);
      }
    }
  }
  expect(wrong).toEqual([]);
  expect(inside).toBeGreaterThan(5000);
});
