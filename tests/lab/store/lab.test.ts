import { expect, test, vi } from "vitest";
import type { Experiment } from "../../../src/lab/content/experiment";
import { gamesIn, seriesOf } from "../../../src/lab/run/experiment";
import { digestOf } from "../../../src/lab/run/games";
import { mightMatchUp } from "../../../src/lab/run/match-ups";
import { problemsOf } from "../../../src/lab/run/problems";
import { batchOf, unplayed } from "../../../src/lab/store/batch";
import { following } from "../../../src/lab/store/changes";
import type { LabWorker } from "../../../src/lab/store/client";
import { planOf, resolvePlan, usualPlan, type Plan } from "../../../src/lab/store/plan";
import { lookupIn } from "../../../src/lab/store/library";
import { matchUpOf, type PlannedMatchUp, type PlannedMight } from "../../../src/lab/store/planned";
import { rowOf, runFrom } from "../../../src/lab/store/stored-runs";
import { gamesCsv } from "../../../src/lab/run/csv";
import { readFileSync } from "node:fs";
import { givingTrait } from "../../../src/lab/store/traits";
import { changesOf } from "../../../src/lab/words/halves";
import { DRAGON_TEMPLE } from "../../../src/might/content/warbands";

const usual = mightMatchUp();
const empty = () => [];
const planned = usualPlan("might").matchUp as PlannedMight;
const experimentOf = (plan: Plan) => resolvePlan(plan, empty).experiment;
const changesIn = (...halves: PlannedMatchUp[]) =>
  changesOf(matchUpOf(halves[0]!, lookupIn(empty)), matchUpOf(halves[1]!, lookupIn(empty)));
const SHORT: Experiment = {
  kind: "match-up",
  name: "Short",
  seed: 3,
  games: 6,
  matchUp: { ...usual, bots: ["novice", "novice"], options: { ...usual.options, rounds: 1 } },
};
const DIGESTS = Array.from({ length: gamesIn(SHORT) }, (_, index) => digestOf(seriesOf(SHORT)[0]!, index));

/** A batch of two players, whose games end only when the test says so. */
function heldBatch(from = unplayed(SHORT)) {
  const held = new Map<number, { finish: () => void; fail: (error: Error) => void }>();
  let running = 0;
  const startWorker = (): LabWorker => {
    running++;
    return {
      play: ({ index }) =>
        new Promise((answer, fail) => held.set(index, { finish: () => answer(DIGESTS[index]!), fail })),
      replay: vi.fn(),
      terminate: () => void running--,
    };
  };
  const batch = batchOf(from, startWorker, 2);
  const settle = () => new Promise((resolve) => setImmediate(resolve));
  async function finish(...indexes: number[]) {
    for (const index of indexes) {
      held.get(index)!.finish();
      await settle();
    }
  }
  batch.start();
  return { batch, held, finish, settle, running: () => running, now: () => batch.progress.getState() };
}

test("a stop keeps whole pairs, and carrying on ends as an unbroken run does", async () => {
  const unbroken = heldBatch();
  await unbroken.finish(0, 1, 2, 3, 4, 5);
  expect(unbroken.now()).toMatchObject({ state: "finished", findings: { games: 6 } });
  expect(unbroken.running()).toBe(0);

  const { batch, finish, now, running } = heldBatch();
  await finish(1, 0, 3);
  batch.stop();
  await finish(2);
  expect(now()).toMatchObject({ state: "stopped", played: 3, findings: { games: 2 } });
  expect(running()).toBe(0);
  batch.start();
  await finish(4, 5, 2);
  expect(now()).toEqual(unbroken.now());
});

test("a failed player stops the batch with its cause, and its game is played again", async () => {
  const { batch, held, finish, settle, now } = heldBatch();
  await finish(0, 1);
  held.get(2)!.fail(new Error("out of memory"));
  await settle();
  expect(now()).toMatchObject({ state: "stopped", failure: "out of memory", findings: { games: 2 } });
  batch.start();
  await finish(2, 3, 4, 5);
  expect(now()).toMatchObject({ state: "finished", failure: null, findings: { games: 6 } });
});

test("a run that is stored in mid-game comes back stopped, and ends as an unbroken run does", async () => {
  const unbroken = heldBatch();
  await unbroken.finish(0, 1, 2, 3, 4, 5);
  const { batch, finish } = heldBatch();
  await finish(1, 0, 3);
  vi.stubGlobal("navigator", { hardwareConcurrency: 2 });
  const row = rowOf({ id: "short", startedAt: 1, plan: planOf(SHORT, empty), tested: null, batch });
  batch.stop();
  const sample = JSON.parse(readFileSync("tests/saves/lab-run-1.json", "utf8")) as object;
  for (const stored of [row, sample]) {
    const restored = runFrom(stored)!.batch;
    expect(restored.progress.getState()).toEqual(batch.progress.getState());
    const after = heldBatch(restored.reached());
    await after.finish(2, 4, 5);
    expect(after.now()).toEqual(unbroken.now());
    expect(gamesCsv(after.batch.tally)).toBe(gamesCsv(unbroken.batch.tally));
  }
  expect(runFrom({ ...row, tally: { fixtures: [] } })).toBeNull();
});

test("the changed half of a what-if follows the first in all but its change", () => {
  const changed = { ...planned, options: { ...planned.options, rounds: 6 } };
  const edited: PlannedMight = {
    ...planned,
    armies: [planned.armies[1], planned.armies[0]],
    battlefields: "dense",
    options: { ...planned.options, rounds: 3, killVp: 5 },
  };
  expect(changesIn(edited, following(planned, edited, changed))).toEqual(["Rounds: 6"]);
});

test("a change of trait outlasts a change of warband", () => {
  const before = givingTrait(planned, 0, "devout", empty);
  const edited: PlannedMight = {
    ...before,
    armies: [{ from: "value", value: { ...DRAGON_TEMPLE, name: "Monks" } }, before.armies[1]],
  };
  const changed = following(before, edited, givingTrait(before, 0, "swift", empty));
  expect(changesIn(edited, changed)).toEqual(["Monks (Swift) in place of Monks (Devout)"]);
});

test.each(["1,000", "1.000", "1 000"])("%j games are a thousand", (games) => {
  expect(experimentOf({ ...usualPlan("might"), games }).games).toBe(1000);
});

test.each(["might", "grid"] as const)("the usual %s plans can be run, and reopen as they were", (game) => {
  for (const kind of ["match-up", "what-if", "round-robin"] as const) {
    const experiment = experimentOf({ ...usualPlan(game), kind });
    expect(problemsOf(experiment)).toEqual([]);
    expect(experimentOf(planOf(experiment, empty))).toEqual(experiment);
  }
});

test.each(["", "lots", "2.5", "-4"])("%j games are refused", (games) => {
  expect(problemsOf(experimentOf({ ...usualPlan("might"), games })).join()).toMatch(/number of games/);
});
