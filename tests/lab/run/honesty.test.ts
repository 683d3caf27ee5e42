import { expect, test } from "vitest";
import type { Bot, Bots, Computer } from "../../../src/base/core/bot";
import type { Game, GameTypes } from "../../../src/base/core/game";
import { LEVELS, type Level } from "../../../src/base/core/level";
import { play, startMatch, stateOf, type Match } from "../../../src/base/match/match";
import { withSeats } from "../../../src/base/match/seats";
import type { Named } from "../../../src/base/words/sides";
import { gridBots, gridComputer } from "../../../src/grid/bots/bots";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { gridRecords } from "../../../src/grid/records";
import { grid } from "../../../src/grid/rules/game";
import { playOut, type Arena } from "../../../src/lab/run/game/play";
import { mightSetup } from "../../../src/lab/run/game/series";
import { mightMatchUp } from "../../../src/lab/run/match-ups";
import { mightBots, mightComputer } from "../../../src/might/bots/bots";
import { MISSION_NAMES } from "../../../src/might/missions/mission";
import { mightRecords } from "../../../src/might/records";
import { might, type Might } from "../../../src/might/rules/game";
import { defaultOptions } from "../../../src/might/rules/options";
import type { State } from "../../../src/might/rules/state";
import { createDriver } from "../../../src/shared/session/driver";
import { createMatchStore } from "../../../src/shared/session/match-store";
import { decide, type Question } from "../../../src/shared/session/question";
import { allowed } from "../../might/rules/position";

const SEED = 3;
const setup = mightSetup(mightMatchUp(undefined, defaultOptions("competitive")), SEED);

/** A game between Veterans, at each moment when A is to choose. */
function momentsOf<G extends Named>(arena: Arena<G>, bots: Bots<G>, start: G["setup"]) {
  const { game } = arena;
  const { commands } = playOut(arena, start, { A: bots.veteran, B: bots.veteran }, SEED);
  let match: Match<G> = allowed(startMatch(game, start, { id: "game", seed: SEED }));
  return commands
    .map((command) => (match = allowed(play(game, match, command))))
    .filter((each) => game.pending(stateOf(each)).side === "A");
}

/** The same table, with other dice to come and whatever `change` does to the state. */
function twinOf<G extends GameTypes>(
  { record, moments }: Match<G>,
  change: (state: G["state"]) => G["state"],
): Match<G> {
  const last = moments.at(-1)!;
  return {
    record: { ...record, dice: { ...record.dice, seed: SEED + 1 } },
    moments: [...moments.slice(0, -1), { ...last, state: change(last.state) }],
  };
}

/** B has another primary, and each mission that it has not revealed is one that it never picked. */
function otherSecrets(state: State): State {
  const theirs = state.missions.filter(({ attacker }) => attacker === "B");
  const unpicked = MISSION_NAMES.filter((name) => !theirs.some((mission) => mission.name === name));
  const missions = state.missions.map((mission) => {
    const index = theirs.indexOf(mission);
    if (index < 0) return mission;
    const { primary } = theirs[(index + 1) % theirs.length]!;
    return { ...mission, primary, name: mission.revealed ? mission.name : unpicked[index]! };
  });
  return { ...state, missions };
}

/** What the table tells the computer in A's seat. */
function questionAt<G extends GameTypes>(game: Game<G>, match: Match<G>, level: Level) {
  const store = createMatchStore(
    { game, automatic: () => null, save() {} },
    withSeats(match, { A: level, B: null }),
  );
  const asked: Question<G>[] = [];
  const think = (question: Omit<Question<G>, "seed">) => {
    asked.push({ ...question, seed: 1 });
    return new Promise<never>(() => {});
  };
  createDriver(store, { think, pace: () => 0 }).step();
  expect(asked).toHaveLength(1);
  return asked[0]!;
}

/** The question must be the same at every moment. Answers are dear, so a few are compared, spread through the game. */
function expectHonest<G extends GameTypes>(
  game: Game<G>,
  computer: Computer<G>,
  moments: Match<G>[],
  level: Level,
  change: (state: G["state"]) => G["state"],
) {
  const stride = Math.ceil(moments.length / (level === "master" ? 3 : 30));
  moments.forEach((match, index) => {
    const [one, other] = [questionAt(game, match, level), questionAt(game, twinOf(match, change), level)];
    expect(other).toEqual(one);
    if (index % stride === Math.floor(stride / 2))
      expect(decide(computer, other)).toEqual(decide(computer, one));
  });
}

const mightMoments = momentsOf(mightRecords, mightBots, setup);
const gridMoments = momentsOf(gridRecords, gridBots, GRID_SETUP);

test("the games have many choices, and secrets to change in more than one round", () => {
  const secret = mightMoments
    .map(stateOf)
    .filter(({ missions }) => missions.some(({ attacker, revealed }) => attacker === "B" && !revealed));
  expect(secret.length).toBeGreaterThan(30);
  expect(secret.map(({ round }) => round)).toEqual(expect.arrayContaining([0, 1, 2]));
  for (const state of secret) expect(otherSecrets(state).missions).not.toEqual(state.missions);
  expect(gridMoments.length).toBeGreaterThan(30);
});

test.each(LEVELS)("%s chooses alike all game, whatever the dice to come and the enemy's secrets", (level) => {
  expectHonest(might, mightComputer, mightMoments, level, otherSecrets);
});

test.each(LEVELS)("%s chooses alike all through a grid game, whatever the dice to come", (level) => {
  expectHonest(grid, gridComputer, gridMoments, level, (state) => state);
});

test("the lab never shows a bot the enemy's unrevealed missions", () => {
  const seen = new Set<string>();
  const spy: Bot<Might> = (view, side, random) => {
    for (const { attacker, revealed } of view.missions) if (!revealed) seen.add(attacker);
    return mightBots.novice(view, side, random);
  };
  expect(playOut(mightRecords, setup, { A: spy, B: mightBots.novice }, SEED).fault).toBeNull();
  expect([...seen]).toEqual(["A"]);
});
