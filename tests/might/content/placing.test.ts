import fc from "fast-check";
import { expect, test } from "vitest";
import { seededDice, seededRandom } from "../../../src/base/core/dice";
import { SIDES } from "../../../src/base/core/side";
import { boxPolygon } from "../../../src/base/geometry/shape";
import { BATTLEFIELDS } from "../../../src/might/content/battlefields";
import { deploymentFor, edgeFor, shrineFor } from "../../../src/might/content/placing";
import { QUICK_SETUP } from "../../../src/might/content/setup";
import { turned } from "../../../src/might/content/symmetry";
import { CENTRE, type Edge } from "../../../src/might/rules/board";
import type { Command } from "../../../src/might/rules/command";
import { gapBetween, gapTo, standing } from "../../../src/might/rules/fighters";
import { apply } from "../../../src/might/rules/game";
import { terrainProblems } from "../../../src/might/rules/room";
import { planShrine } from "../../../src/might/rules/shrines";
import { openingState } from "../../../src/might/rules/start";
import type { Setup, State } from "../../../src/might/rules/state";
import type { Piece } from "../../../src/might/rules/terrain";
import type { Warband } from "../../../src/might/rules/warband";

function obeyed(state: State, command: Command): State {
  const verdict = apply(state, command, seededDice(0));
  if (!verdict.ok) throw new Error(`${command.kind} was refused: ${verdict.refusal.code}`);
  return verdict.value.state;
}

/** Plays the whole set-up through the engine, which throws here if any choice is illegal. */
function setUp(setup: Setup, seed: number, edge?: Edge): State {
  const random = seededRandom(seed);
  let state: State = { ...openingState(setup), step: { kind: "shrine", side: "A" } };
  while (state.step.kind === "shrine") {
    state = obeyed(state, { kind: "place-shrine", at: shrineFor(state, random) });
  }
  state = obeyed(state, { kind: "pick-edge", edge: edge ?? edgeFor(state, random) });
  while (state.step.kind === "deploy") {
    state = obeyed(state, { kind: "deploy", places: deploymentFor(state, state.step.side, random) });
    state = obeyed(state, { kind: "confirm-deployment" });
  }
  return state;
}

function warband(size: number, large: number): Warband {
  return {
    name: "Horde",
    fighters: Array.from({ length: size }, (_, n) => ({
      name: "Fighter",
      class: n >= size - large ? "monster" : "warrior",
      might: 6 - (n % 5),
    })),
  };
}

function on(terrain: readonly Piece[], both: Warband): Setup {
  return {
    ...QUICK_SETUP,
    battlefield: { name: "Test", ground: "ash", terrain },
    warbands: { A: both, B: both },
  };
}

function water(left: number, top: number, right: number, bottom: number): Piece {
  return { kind: "water", look: "pond", shape: boxPolygon({ left, top, right, bottom }) };
}

const inches = (least: number, most: number) =>
  fc.integer({ min: least * 10, max: most * 10 }).map((tenths) => tenths / 10);

const anyPiece = fc.oneof(
  fc
    .tuple(inches(0, 24), inches(0, 24), inches(1, 5))
    .map(([x, y, radius]): Piece => ({ kind: "solid", look: "rock", shape: { centre: { x, y }, radius } })),
  fc
    .tuple(inches(-4, 22), inches(-4, 22), inches(1, 14), inches(1, 14))
    .map(([x, y, wide, deep]) => water(x, y, x + wide, y + deep)),
);

const legalTerrain = fc
  .array(anyPiece, { maxLength: 24, size: "max" })
  .filter((terrain) => terrainProblems(terrain).length === 0);

test("any warband is set up legally on any legal battlefield", () => {
  const anyWarband = fc.tuple(fc.integer({ min: 4, max: 16 }), fc.nat(2)).map((shape) => warband(...shape));
  fc.assert(
    fc.property(legalTerrain, anyWarband, fc.nat(), (terrain, both, seed) => {
      const state = setUp(on(terrain, both), seed);
      expect(state.round).toBe(1);
      expect(standing(state)).toHaveLength(2 * both.fighters.length);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("a shrine is found wherever the players have put theirs", () => {
  const tries = fc.array(fc.record({ x: inches(0, 24), y: inches(0, 24) }), { maxLength: 12 });
  fc.assert(
    fc.property(legalTerrain, tries, fc.nat(), (terrain, points, seed) => {
      let state = openingState(on(terrain, warband(4, 0)));
      for (const at of points) {
        if (state.shrines.length < 4 && planShrine(state, at).ok) {
          state = { ...state, shrines: [...state.shrines, at] };
        }
      }
      expect(planShrine(state, shrineFor(state, seededRandom(seed))).ok).toBe(true);
    }),
    { seed: 2, numRuns: 40 },
  );
});

test.each([0, 1, 2])("sixteen fighters, %i large, are set up on a shore with no room to spare", (large) => {
  // The north's only dry land is a lane one base wide, off the half inches, with a bay for two large bases.
  const lake = [water(0, -1, 24, 0.25), water(0, 1.75, 4, 6), water(4, 1.25, 24, 6)];
  expect(terrainProblems(lake)).toEqual([]);
  expect(standing(setUp(on(lake, warband(16, large)), 1, "north"))).toHaveLength(32);
});

test.each(BATTLEFIELDS)(
  "on $id the shrines are the same from every edge, and pay both sides alike",
  (ready) => {
    for (let seed = 0; seed < 6; seed++) {
      const state = setUp({ ...QUICK_SETUP, battlefield: ready.battlefield }, seed);
      for (const at of state.shrines) expect(state.shrines).toContainEqual(turned(at, 1));
      expect(state.fate.A).toBe(state.fate.B);
      expect(state.fate.A).toBeGreaterThan(QUICK_SETUP.options.startingFate);
    }
  },
);

test.each(BATTLEFIELDS)("on $id each side spreads along its front with room to move", ({ battlefield }) => {
  for (let seed = 0; seed < 6; seed++) {
    const state = setUp({ ...QUICK_SETUP, battlefield }, seed, "north");
    for (const side of SIDES) {
      const line = standing(state, side);
      const across = line.map(({ at }) => at.x);
      const fromMiddle = line.reduce((sum, { at }) => sum + Math.abs(at.y - CENTRE.y), 0) / line.length;
      const gaps = line.flatMap((one, n) => line.slice(n + 1).map((other) => gapBetween(one, other)));
      expect(Math.max(...across) - Math.min(...across)).toBeGreaterThan(12);
      expect(fromMiddle).toBeLessThan(8);
      expect(Math.min(...line.flatMap((one) => state.shrines.map((at) => gapTo(one, at))))).toBeGreaterThan(
        0.5,
      );
      expect(Math.min(...gaps)).toBeGreaterThan(0.5);
    }
  }
});

test("the edge picked is the one with the shrines", () => {
  const shrines = [CENTRE, { x: 21, y: 4 }, { x: 21, y: 12 }, { x: 21, y: 20 }, { x: 3, y: 12 }];
  expect(edgeFor({ ...openingState(QUICK_SETUP), shrines }, seededRandom(1))).toBe("east");
});

test("deploying again takes no notice of where the side stood before", () => {
  const deployed = setUp(QUICK_SETUP, 1);
  const moved = obeyed(
    { ...deployed, step: { kind: "deploy", side: "A" } },
    { kind: "deploy", places: deploymentFor(deployed, "A", seededRandom(2)) },
  );
  expect(moved.fighters).not.toEqual(deployed.fighters);
  expect(deploymentFor(moved, "A", seededRandom(3))).toEqual(deploymentFor(deployed, "A", seededRandom(3)));
});
