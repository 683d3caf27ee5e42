import { expect, test, vi } from "vitest";
import type { Experiment, MightMatchUp } from "../../../src/lab/content/experiment";
import { gamesIn, seriesOf } from "../../../src/lab/run/experiment";
import { digestOf } from "../../../src/lab/run/games";
import { mightMatchUp } from "../../../src/lab/run/match-ups";
import { problemsOf } from "../../../src/lab/run/problems";
import { batchOf } from "../../../src/lab/store/batch";
import { following } from "../../../src/lab/store/changes";
import type { LabWorker } from "../../../src/lab/store/client";
import { experimentOf, planOf, usualPlan } from "../../../src/lab/store/plan";
import { givingTrait } from "../../../src/lab/store/traits";
import { changesOf } from "../../../src/lab/words/halves";
import { DRAGON_TEMPLE, INVADERS } from "../../../src/might/content/warbands";

const usual = mightMatchUp();
const SHORT: Experiment = {
  kind: "match-up",
  name: "Short",
  seed: 3,
  games: 6,
  matchUp: { ...usual, bots: ["novice", "novice"], options: { ...usual.options, rounds: 1 } },
};
const DIGESTS = Array.from({ length: gamesIn(SHORT) }, (_, index) => digestOf(seriesOf(SHORT)[0]!, index));

/** A batch of two players, whose games end only when the test says so. */
function heldBatch() {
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
  const batch = batchOf(SHORT, startWorker, 2);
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

test("the changed half of a what-if follows the first in all but its change", () => {
  const changed = { ...usual, options: { ...usual.options, rounds: 6 } };
  const edited: MightMatchUp = {
    ...usual,
    armies: [INVADERS, DRAGON_TEMPLE],
    battlefields: "dense",
    options: { ...usual.options, rounds: 3, killVp: 5 },
  };
  expect(changesOf(edited, following(usual, edited, changed))).toEqual(["Rounds: 6"]);
});

test("a change of trait outlasts a change of warband", () => {
  const before = givingTrait(usual, 0, "devout");
  const edited: MightMatchUp = {
    ...before,
    armies: [{ ...before.armies[0], name: "Monks" }, before.armies[1]],
  };
  const changed = following(before, edited, givingTrait(before, 0, "swift"));
  expect(changesOf(edited, changed)).toEqual(["Monks (Swift) in place of Monks (Devout)"]);
});

test.each(["might", "grid"] as const)("the usual %s plans can be run, and reopen as they were", (game) => {
  for (const kind of ["match-up", "what-if", "round-robin"] as const) {
    const experiment = experimentOf({ ...usualPlan(game), kind });
    expect(problemsOf(experiment)).toEqual([]);
    expect(experimentOf(planOf(experiment))).toEqual(experiment);
  }
});

test.each(["", "lots", "2.5", "-4"])("%j games are refused", (games) => {
  expect(problemsOf(experimentOf({ ...usualPlan("might"), games })).join()).toMatch(/number of games/);
});
