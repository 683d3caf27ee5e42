import { expect, test } from "vitest";
import { pick, scriptedDice } from "../../../src/base/core/dice";
import type { Point } from "../../../src/base/geometry/point";
import { isCircle } from "../../../src/base/geometry/shape";
import { turnOf } from "../../../src/might/rules/activation";
import { CONTACT, gapBetween, inContact, standing } from "../../../src/might/rules/fighters";
import { apply } from "../../../src/might/rules/game";
import { inchesFor } from "../../../src/might/rules/movement";
import { routerFor } from "../../../src/might/rules/route";
import type { State } from "../../../src/might/rules/state";
import { allowed } from "./position";
import { gridCosts } from "./route-grid";
import { crowd, seeds } from "./route-scenes";

test("every route offered is legal, costs what was quoted, and stops short only when spent", () => {
  let offered = 0;
  for (const seed of seeds(60)) {
    const { state, turn, anywhere, random } = crowd(seed, { size: seed % 2 ? 24 : 14, roll: 1 + (seed % 6) });
    const router = routerFor(state, turn, seed % 5 === 0 ? [anywhere()] : []);
    const enemies = standing(state, "B");
    const goals = seeds(40).map(() => ({ x: random() * 28 - 2, y: random() * 28 - 2 }));
    const routes = [
      ...goals.map((goal) => router.to(goal)),
      ...enemies.map((each) => router.toContact(each)),
    ];
    for (const route of routes) {
      if (!route) continue;
      offered++;
      const after = allowed(apply(state, { kind: "move", path: route.move.path.slice(1) }, scriptedDice([])));
      const { fighter } = allowed(turnOf(after.state));
      const touched = enemies.filter((enemy) => inContact(fighter, enemy)).map(({ id }) => id);
      expect(touched.length > 0 ? touched : [null]).toContain(route.contact);
      if (route.short === "out-of-actions") expect(route.move.inches).toBeCloseTo(inchesFor(state, turn), 5);
    }
    // A proposal that the engine refused would show as no route at all.
    for (const goal of goals) {
      const inches = router.inchesTo(goal);
      const ghost = { ...turn.fighter, at: goal };
      if (inches === Infinity || enemies.some((enemy) => gapBetween(ghost, enemy) < 0.35)) continue;
      expect(router.to(goal)?.move.inches).toBeCloseTo(Math.min(inches, inchesFor(state, turn)), 5);
    }
  }
  expect(offered).toBeGreaterThan(3000);
});

test.each([
  { ground: "open", kinds: ["solid", "water"] as const, excess: 1.02 },
  { ground: "rough", kinds: ["solid", "rough", "cover"] as const, excess: 1.1 },
])(
  "over $ground ground it finds every way that a fine grid does, at little more cost",
  ({ kinds, excess }) => {
    let compared = 0;
    for (const seed of seeds(12)) {
      const scene = crowd(seed, { size: 10, fighters: 9, pieces: 5, kinds });
      const { state, turn, random } = scene;
      const router = routerFor(state, turn);
      const cells = gridCosts(scene, 11);
      for (const { at, cost } of cells.length > 0 ? seeds(500).map(() => pick(cells, random)) : []) {
        compared++;
        expect(router.inchesTo(at), `seed ${seed} to ${at.x}, ${at.y}`).toBeLessThanOrEqual(
          cost * excess + 0.05,
        );
      }
      for (const enemy of standing(state, "B").filter((each) => !inContact(turn.fighter, each))) {
        const touching = cells.filter(({ at }) => gapBetween({ ...turn.fighter, at }, enemy) <= CONTACT);
        const bound = (Math.min(...touching.map(({ cost }) => cost)) + CONTACT) * excess + 0.05;
        if (bound > inchesFor(state, turn)) continue;
        expect(router.toContact(enemy)).toMatchObject({ contact: enemy.id, short: null });
        expect(router.toContact(enemy)?.move.inches, `seed ${seed} to ${enemy.id}`).toBeLessThanOrEqual(
          bound,
        );
      }
    }
    expect(compared).toBeGreaterThan(5000);
  },
);

function mapped(state: State, map: (point: Point) => Point): State {
  return {
    ...state,
    fighters: standing(state).map((fighter) => ({ ...fighter, at: map(fighter.at) })),
    terrain: state.terrain.map(({ shape, ...piece }) => ({
      ...piece,
      shape: isCircle(shape) ? { ...shape, centre: map(shape.centre) } : { corners: shape.corners.map(map) },
    })),
  };
}

test.each([
  { change: "turning", map: ({ x, y }: Point) => ({ x: 24 - y, y: x }) },
  { change: "mirroring", map: ({ x, y }: Point) => ({ x: 24 - x, y }) },
])("$change the board keeps every cost", ({ map }) => {
  for (const seed of seeds(15)) {
    const { state, turn, anywhere } = crowd(seed);
    const twin = mapped(state, map);
    const [one, other] = [routerFor(state, turn), routerFor(twin, allowed(turnOf(twin)))];
    for (const goal of seeds(60).map(anywhere))
      expect(other.inchesTo(map(goal)), `seed ${seed}`).toBeCloseTo(one.inchesTo(goal), 2);
  }
});
