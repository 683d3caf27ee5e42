import { expect, test } from "vitest";
import type { Bot } from "../../../src/base/core/bot";
import { pick, seededRandom, type Random } from "../../../src/base/core/dice";
import type { Edit } from "../../../src/base/core/edit";
import type { Game, GameTypes } from "../../../src/base/core/game";
import type { Result } from "../../../src/base/core/result";
import { SIDES } from "../../../src/base/core/side";
import { openRecord, writeRecord } from "../../../src/base/files/record";
import type { GameSchemas } from "../../../src/base/files/record-check";
import type { Point } from "../../../src/base/geometry/point";
import { play, startMatch, stateOf } from "../../../src/base/match/match";
import { gridBots } from "../../../src/grid/bots/bots";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { gridSchemas } from "../../../src/grid/files/game";
import { grid, type Grid } from "../../../src/grid/rules/game";
import { mightBots } from "../../../src/might/bots/bots";
import { mightSchemas } from "../../../src/might/files/game";
import { might, type Might } from "../../../src/might/rules/game";
import { randomPlayer } from "../../grid/rules/players";
import { randomCommand, randomPoint, randomSetup, whole } from "../../might/rules/random-play";

const GAMES = 12;

interface Trial<G extends GameTypes> {
  readonly game: Game<G>;
  readonly schemas: GameSchemas<G>;
  readonly setup: (random: Random) => G["setup"];
  readonly player: (state: G["state"], random: Random) => G["command"];
  readonly units: (state: G["state"]) => readonly { id: string }[];
  readonly place: (random: Random) => Point;
  readonly bot: Bot<G>;
}

function valueOf<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error(JSON.stringify(result.refusal));
  return result.value;
}

function randomEdit(unit: string, at: Point, random: Random): Edit<Point> {
  return pick<Edit<Point>>(
    [
      { kind: "place", unit, at },
      { kind: "place", unit, at },
      { kind: "health", unit, value: pick([0, whole(random, 1, 6)], random) },
      { kind: "ready", unit },
      { kind: "purse", side: pick(SIDES, random), value: pick([0, 1, 3, 99], random) },
    ],
    random,
  );
}

/** Edits between random commands, saves and reopens, and lets bots finish. Gives the step of each edit made. */
function editAndFinish<G extends GameTypes>(trial: Trial<G>, seed: number): string[] {
  const { game, bot } = trial;
  const random = seededRandom(seed);
  let match = valueOf(startMatch(game, trial.setup(random), { id: "edited", seed }));
  const pending = () => game.pending(stateOf(match));
  const steps: string[] = [];
  for (let left = whole(random, 60, 160); left > 0 && pending().kind !== "over"; left--) {
    const state = stateOf(match);
    const edit = randomEdit(pick(trial.units(state), random).id, trial.place(random), random);
    const edited = random() < 0.5 ? play(game, match, { kind: "edit", edit }) : null;
    if (edited?.ok) steps.push(pending().kind);
    match = valueOf(edited?.ok ? edited : play(game, match, trial.player(state, random)));
  }
  const reopened = valueOf(openRecord(trial.schemas, JSON.parse(writeRecord(match.record))));
  expect(stateOf(reopened)).toEqual(stateOf(match));
  match = reopened;
  while (pending().kind !== "over") {
    expect(match.moments.length).toBeLessThan(3000);
    const { side } = pending();
    const commands = side
      ? bot(game.view(stateOf(match), side), side, random).commands
      : [{ kind: "roll-off" }];
    expect(commands).not.toEqual([]);
    for (const command of commands) match = valueOf(play(game, match, command));
  }
  return steps;
}

function stepsEdited<G extends GameTypes>(trial: Trial<G>): string[] {
  const steps = Array.from({ length: GAMES }, (_, seed) => editAndFinish(trial, seed));
  return [...new Set(steps.flat())].sort();
}

test("after any edits, a Might game reopens and bots finish it", () => {
  const steps = stepsEdited<Might>({
    game: might,
    schemas: mightSchemas,
    setup: (random) => randomSetup(random, { missions: pick(["none", "themed", "competitive"], random) }),
    player: randomCommand,
    units: ({ fighters }) => fighters,
    place: (random) => randomPoint(random),
    bot: mightBots.novice,
  });
  expect(steps).toEqual(["act", "activate", "attack-roll", "roll-off", "roll-off-due"]);
});

test("after any edits, a grid game reopens and bots finish it", () => {
  const steps = stepsEdited<Grid>({
    game: grid,
    schemas: gridSchemas,
    setup: () => ({ ...GRID_SETUP, options: { ...GRID_SETUP.options, turnLimit: 5 } }),
    player: randomPlayer,
    units: ({ figures }) => figures,
    place: (random) => ({ x: whole(random, -1, 12), y: whole(random, -1, 12) }),
    bot: gridBots.novice,
  });
  expect(steps).toEqual(["act", "activate", "roll-off-due"]);
});
