// Whatever set-up accepts must play, however it is begun.
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { seededRandom } from "../../../src/base/core/dice";
import { must } from "../../../src/base/core/result";
import { verify } from "../../../src/base/files/verify";
import { diceOf } from "../../../src/base/match/dice";
import { openMatch, play, stateOf, type Match } from "../../../src/base/match/match";
import type { GameRecord } from "../../../src/base/match/record";
import { seatsOf } from "../../../src/base/match/seats";
import { mightBots } from "../../../src/might/bots/bots";
import { DENSITIES, generateBattlefield } from "../../../src/might/content/generator";
import { deploymentFor, frontLine } from "../../../src/might/content/placing";
import { randomWarband } from "../../../src/might/content/random-warband";
import { QUICK_SETUP, quickCommand } from "../../../src/might/content/setup";
import { CLASS_NAMES } from "../../../src/might/rules/classes";
import { might, type Might } from "../../../src/might/rules/game";
import { DEFAULT_OPTIONS, MISSION_OPTIONS, type Options } from "../../../src/might/rules/options";
import { setupRefusals } from "../../../src/might/rules/start";
import type { Setup } from "../../../src/might/rules/state";
import { TRAITS } from "../../../src/might/rules/traits";
import { pointsOf } from "../../../src/might/rules/warband";
import { beginGame, beginQuickGame, playAgain, restartGame } from "../../../src/might/store/new-game";
import { allowed } from "../../../src/shared/session/new-game";

const store = vi.hoisted(() => ({ seeds: 0, kept: new Map<string, GameRecord<Might>>() }));

vi.mock("../../../src/shared/storage/identity", () => ({
  freshIdentity: () => ({ id: `game-${++store.seeds}`, seed: store.seeds }),
}));
vi.mock("../../../src/shared/library/games", () => ({
  saveGame: (record: GameRecord<Might>) => store.kept.set(record.id, record),
}));

const opened = (id: string) => openMatch(must(store.kept.get(id), "kept game"));
const withOptions = (options: Partial<Options>): Setup => ({
  ...QUICK_SETUP,
  options: { ...DEFAULT_OPTIONS, ...options },
});
const crowd = (size: number, kind: (typeof CLASS_NAMES)[number] = "soldier") => ({
  name: "Crowd",
  fighters: Array.from({ length: size }, () => ({ name: "Man", class: kind, might: 6 })),
});

/** As players do who press "for me" at every step. */
function setUpByHand(begun: Match<Might>, until = "never"): Match<Might> {
  const random = seededRandom(1);
  let match = begun;
  while (stateOf(match).round === 0 && stateOf(match).step.kind !== until)
    match = allowed(play(might, match, quickCommand(stateOf(match), random)));
  return match;
}

function boardOf(match: Match<Might>) {
  const { shrines, edges, fighters } = stateOf(match);
  return { shrines, edges, fighters };
}

test("a handicap follows its warband into a rematch with sides swapped", () => {
  const setup = {
    ...withOptions({ pointsA: 120, startingFateB: 9 }),
    warbands: {
      ...QUICK_SETUP.warbands,
      A: { ...QUICK_SETUP.warbands.A, fighters: [...QUICK_SETUP.warbands.A.fighters, ...crowd(1).fighters] },
    },
  };
  const { record } = opened(playAgain(opened(beginQuickGame(setup)).record, { swap: true }));
  expect(record.setup.options).toMatchObject({
    pointsA: null,
    pointsB: 120,
    startingFateA: 9,
    startingFateB: null,
  });
});

test("144 soldiers, who fill their zone exactly, can be deployed for their player", () => {
  const setup: Setup = {
    ...withOptions({ waiveLimits: true }),
    battlefield: { name: "Bare", ground: "meadow", terrain: [] },
    warbands: { A: crowd(144), B: crowd(1) },
  };
  const state = {
    ...stateOf(setUpByHand(opened(allowed(beginGame(setup))), "deploy")),
    step: { kind: "deploy", side: "A" },
  } as const;
  for (const places of [deploymentFor(state, "A", seededRandom(1)), frontLine(state, "A")]) {
    expect(Object.keys(places)).toHaveLength(144);
    expect(might.apply(state, { kind: "deploy", places }, () => 1).ok).toBe(true);
  }
});

test.each([
  [2, ["claim-lz", "hold-out", "no-quarter", "sabotage"]],
  [3, ["assassination", "claim-lz", "hold-out", "looters", "no-quarter", "sabotage"]],
])("a game of %i rounds deals only the missions that begin in time", (rounds, names) => {
  const begun = opened(allowed(beginGame(withOptions({ missions: "themed", rounds }))));
  const state = stateOf(setUpByHand(begun, "missions"));
  const dealt = Array.from({ length: 40 }, (_, seed) => quickCommand(state, seededRandom(seed))).flatMap(
    (command) => (command.kind === "pick-missions" ? command.picks.map(({ name }) => name) : []),
  );
  expect([...new Set(dealt)].sort()).toEqual(names);
});

test.each(["novice", "veteran", "master"] as const)("%s picks no mission that never begins", (level) => {
  const begun = opened(allowed(beginGame(withOptions({ missions: "themed", rounds: 2 }))));
  const state = stateOf(setUpByHand(begun, "missions"));
  const picked = Array.from({ length: 400 }, (_, seed) => mightBots[level](state, "A", seededRandom(seed)))
    .flatMap(({ commands }) => commands)
    .flatMap((command) => (command.kind === "pick-missions" ? command.picks.map(({ name }) => name) : []));
  expect(picked).toHaveLength(800);
  expect(picked.filter((name) => name === "assassination" || name === "looters")).toEqual([]);
});

test("Restart deals secret missions afresh, on the same board", () => {
  const first = opened(beginQuickGame(withOptions({ missions: "competitive" })));
  const again = Array.from({ length: 4 }, () => opened(restartGame(first)));
  for (const each of again) expect(boardOf(each)).toEqual(boardOf(first));
  expect(new Set(again.map((each) => JSON.stringify(stateOf(each).missions))).size).toBeGreaterThan(1);
});

const seed = fc.nat();
const handicap = (most: number) => fc.option(fc.nat(most), { freq: 2 });
const warband = fc.oneof(
  { weight: 3, arbitrary: seed.map((n) => randomWarband(seededRandom(n))) },
  fc.tuple(fc.integer({ min: 1, max: 30 }), fc.constantFrom(...CLASS_NAMES)).map((each) => crowd(...each)),
);
const side = fc.record({
  warband,
  trait: fc.constantFrom(...TRAITS),
  spare: handicap(10),
  fate: handicap(99),
});

const accepted = fc
  .record({
    A: side,
    B: side,
    field: fc.record({ seed, density: fc.constantFrom(...DENSITIES) }),
    options: fc.record({
      points: fc.constantFrom(50, 100, 200),
      rounds: fc.integer({ min: 1, max: 5 }),
      missions: fc.constantFrom(...MISSION_OPTIONS),
      shrineReach: fc.constantFrom(0.5, 3, 12),
      traits: fc.boolean(),
      waiveLimits: fc.boolean(),
    }),
  })
  .map(({ A, B, field, options }): Setup => {
    const limitOf = ({ warband, spare }: typeof A) =>
      spare === null ? null : pointsOf(warband, DEFAULT_OPTIONS) + spare;
    return {
      ...withOptions({
        ...options,
        pointsA: limitOf(A),
        pointsB: limitOf(B),
        startingFateA: A.fate,
        startingFateB: B.fate,
      }),
      battlefield: generateBattlefield(field),
      warbands: { A: { ...A.warband, trait: A.trait }, B: { ...B.warband, trait: B.trait } },
    };
  })
  .filter((setup) => setupRefusals(setup).length === 0);

const level = fc.constantFrom(null, "novice" as const, "master" as const);

test("any accepted set-up can be begun, restarted and played again from either side", () => {
  const seating = fc.record({ A: level, B: level });
  const dice = fc.constantFrom("seeded" as const, "real" as const);
  const property = fc.property(accepted, seating, dice, fc.boolean(), (setup, seats, mode, quick) => {
    const { missions, rounds } = setup.options;
    const first = setUpByHand(
      opened(quick ? beginQuickGame(setup, seats, mode) : allowed(beginGame(setup, seats, mode))),
    );
    const restarted = opened(restartGame(allowed(play(might, first, { kind: "roll-off" }))));
    const { shrines, edges } = stateOf(first);
    if (missions === "competitive" && !quick)
      expect(stateOf(restarted)).toMatchObject({ shrines, edges, missions: [], step: { kind: "missions" } });
    else if (missions === "competitive") expect(boardOf(restarted)).toEqual(boardOf(first));
    else expect(stateOf(restarted)).toEqual(stateOf(first));

    const [rematch, swapped] = [false, true].map((swap) => opened(playAgain(restarted.record, { swap })));
    const { A, B } = first.record.opening.state.fate;
    expect(rematch?.record.setup).toEqual(setup);
    expect(swapped?.record.opening.state.fate).toEqual({ A: B, B: A });
    for (const begun of [restarted, must(rematch, "rematch"), must(swapped, "rematch")]) {
      expect(seatsOf(begun.record)).toEqual(seats);
      expect(diceOf(begun.record).mode).toBe(mode);
      expect(diceOf(begun.record).seed).not.toBe(diceOf(first.record).seed);
      const state = stateOf(setUpByHand(begun));
      expect(state.fighters.filter(({ at }) => at === null)).toEqual([]);
      const late = state.missions.filter(({ name }) => name === "looters" || name === "assassination");
      expect(rounds < 3 ? late : []).toEqual([]);
    }
    expect(verify(might, restarted.record)).toBeNull();
  });
  fc.assert(property, { seed: 14, numRuns: 30, endOnFailure: true });
}, 120_000);
