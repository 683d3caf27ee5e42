import { describe, expect, test } from "vitest";
import { turnOf } from "../../../src/might/rules/activation";
import { routerFor, type Route } from "../../../src/might/rules/route";
import type { Piece } from "../../../src/might/rules/terrain";
import {
  allowed,
  box,
  circle,
  monster,
  point,
  position,
  Scenario,
  soldier,
  type Cast,
  type XY,
} from "./position";
import { moving } from "./route-scenes";

/** For a Soldier at (5, 12), unless the cast says otherwise. */
function routerIn(cast: Cast, terrain: Piece[] = [], roll = 6, waypoints: XY[] = []) {
  const { state, turn } = moving(
    { a1: soldier(5, [5, 12]), b9: soldier(5, [23, 23]), ...cast },
    terrain,
    roll,
  );
  const router = routerFor(state, turn, waypoints.map(point));
  return {
    to: (goal: XY) => router.to(point(goal)),
    inchesTo: (goal: XY) => router.inchesTo(point(goal)),
    toContact: (id: string) => router.toContact(new Scenario(state).fighter(id)),
  };
}

function expectEnd(route: Route | null, [x, y]: XY) {
  expect(route?.move.turn.fighter.at).toEqual({ x: expect.closeTo(x, 4), y: expect.closeTo(y, 4) });
}

describe("finding a way", () => {
  test("a clear line is one leg, and staying put is no route", () => {
    expect(routerIn({}).to([8, 16])).toMatchObject({
      move: { path: [point([5, 12]), point([8, 16])], inches: 5, actions: 3 },
      short: null,
      contact: null,
    });
    expect(routerIn({}).to([5, 12])).toBeNull();
  });

  test("the whole base clears the corners of a wall", () => {
    const route = routerIn({}, [box("solid", [7, 11.5], [9, 20])]).to([11, 12]);
    // Twice a tangent of 2" and an arc of 0.245", and the wall's 2".
    expect(route?.move.inches).toBeGreaterThan(6.489);
    expect(route?.move.inches).toBeLessThan(6.52);
  });

  test.each([0, 0.3, 0.7, 1.1])(
    "a gap is found when it just fits and not otherwise, at a tilt of %d",
    (tilt) => {
      const at = (along: number, across: number): XY => [
        12 + along * Math.cos(tilt) - across * Math.sin(tilt),
        12 + along * Math.sin(tilt) + across * Math.cos(tilt),
      ];
      const through = (gap: number) =>
        routerIn({ a1: soldier(5, at(-3, 1.5)) }, [
          circle("water", ...at(0, 2.5 + gap / 2), 2.5),
          circle("solid", ...at(0, -2.5 - gap / 2), 2.5),
        ]).inchesTo(at(3, -1.5));
      expect(through(1.0001)).toBeLessThan(7.2);
      expect(through(0.999)).toBeGreaterThan(12);
    },
  );

  test("a start that touches a friend and a wall gets out", () => {
    const router = routerIn({ a2: soldier(5, [5.6, 12.8]) }, [box("solid", [2, 10], [9, 11.5])]);
    expect(router.to([8, 13])).toMatchObject({ short: null });
  });

  test("it skirts a small marsh and wades across a long one", () => {
    expect(routerIn({}, [circle("rough", 8, 12, 1)]).to([11, 12])?.move.rough).toBe(0);
    expect(routerIn({}, [box("rough", [7, 0], [8, 24])]).to([11, 12])?.move.inches).toBeCloseTo(7);
  });

  test("it passes through waypoints in order, routing each leg", () => {
    const router = routerIn({ a2: soldier(5, [5, 10]) }, [], 6, [
      [5, 8],
      [8, 8],
    ]);
    const route = router.to([8, 12]);
    expect(route?.move.path.slice(-3)).toEqual([point([5, 8]), point([8, 8]), point([8, 12])]);
    expect(route?.move.inches).toBeCloseTo(11.52, 1);
    expect(router.inchesTo([8, 12])).toBeCloseTo(route!.move.inches);
  });
});

describe("a goal that can't be had", () => {
  test("off the board or on something, it moves to the nearest legal point", () => {
    expectEnd(routerIn({}).to([-3, 14]), [0.5, 14]);
    expectEnd(routerIn({ a1: monster(5, [3, 3]) }).to([-9, -2]), [0.75, 0.75]);
    expectEnd(routerIn({ a2: soldier(5, [9, 12]) }).to([9, 11.5]), [9, 11]);
    expectEnd(routerIn({}, [box("water", [8, 8], [16, 16])]).to([9, 13]), [7.5, 13]);
  });

  test("too far, it stops at the furthest point paid for", () => {
    const route = routerIn({}, [box("rough", [7, 0], [24, 24])], 2).to([20, 12]);
    expect(route).toMatchObject({ short: "out-of-actions", move: { actions: 2 } });
    expectEnd(route, [8, 12]);
  });

  test("cut off, it gets as near as it can", () => {
    const router = routerIn({ b1: soldier(5, [14, 12]) }, [box("water", [8, 0], [10, 24])]);
    expect(router.inchesTo([12, 15])).toBe(Infinity);
    expect(router.to([12, 15])?.short).toBe("blocked");
    expectEnd(router.to([12, 15]), [7.5, 15]);
    expect(router.toContact("b1")).toMatchObject({ short: "blocked", contact: null });
  });

  test("with nothing left to spend there is no route", () => {
    const { state } = position({ a1: soldier(5, [5, 12]), b1: soldier(5, [20, 20]) })
      .activate("a1", { roll: 1 })
      .move([7, 12]);
    expect(routerFor(state, allowed(turnOf(state))).to(point([9, 12]))).toBeNull();
  });
});

describe("contact", () => {
  const b1 = soldier(5, [9, 12]);

  test("a goal on or near an enemy snaps to that side of it", () => {
    expectEnd(routerIn({ b1 }).to([9.78, 10.96]), [9.6, 11.2]);
    expectEnd(routerIn({ b1 }).to([9.2, 12]), [10, 12]);
    expectEnd(routerIn({ b1 }).to([9, 12]), [8, 12]);
    expect(routerIn({ b1 }).to([9, 10.7])).toMatchObject({ contact: "b1", short: null });
    expect(routerIn({ b1 }).to([9, 10.6])?.contact).toBeNull();
  });

  test("when that side is taken or too far, another is used", () => {
    expect(routerIn({ b1, a2: soldier(5, [9, 11]) }).to([9, 11.2])?.contact).toBe("b1");
    const route = routerIn({ b1: soldier(5, [7.9, 12]) }, [], 1).to([8.5, 12]);
    expect(route).toMatchObject({ contact: "b1", short: null });
    expectEnd(route, [6.9, 12]);
  });

  test("a spot round the back of a base is reached without doubling back", () => {
    const router = routerIn({ b1 });
    for (let turned = 0; turned < 1.8; turned += 0.01) {
      const angle = Math.acos(1 / 4) + turned;
      const inches = router.inchesTo([9 - Math.cos(angle), 12 + Math.sin(angle)]);
      expect(inches).toBeLessThan(Math.sqrt(15) + turned + 0.04);
    }
  });

  test.each([2, 6])("it stops within the contact gap to save an action, on a roll of %d", (roll) => {
    const router = routerIn({ b1: soldier(5, [10.04, 12]) }, [], roll);
    for (const route of [router.to([9.5, 12]), router.toContact("b1")])
      expect(route).toMatchObject({ contact: "b1", short: null, move: { actions: 2 } });
  });

  test("an enemy out of reach is approached", () => {
    const route = routerIn({ b1 }, [], 1).toContact("b1");
    expect(route).toMatchObject({ contact: null, short: "out-of-actions" });
    expectEnd(route, [7, 12]);
  });

  test("touching two enemies, it names the one aimed at", () => {
    const router = routerIn({ b1: soldier(5, [9, 11.5]), b2: soldier(5, [9, 12.5]) });
    expect(router.to([8.3, 12.1])?.contact).toBe("b2");
    expect(router.to([8.3, 11.9])?.contact).toBe("b1");
  });

  test("a fighter in contact needs no route to it, but may shift round", () => {
    const router = routerIn({ b1: soldier(5, [6, 12]) });
    expect(router.toContact("b1")).toBeNull();
    expectEnd(router.to([6, 11.2]), [6, 11]);
  });
});
