import "fake-indexeddb/auto";
import { expect, test, vi } from "vitest";
import type { Digest } from "../../../src/lab/run/game/digest";
import { mightMatchUp } from "../../../src/lab/run/match-ups";
import type { Task } from "../../../src/lab/run/search/search";
import type { TaskWorker } from "../../../src/lab/store/client";
import { keepAnswer, readAnswer } from "../../../src/lab/store/search/answers";
import { openPool } from "../../../src/lab/store/search/pool";
import { searchesOf } from "../../../src/lab/store/search/searches";

const series = { ...mightMatchUp(), seed: 1 };
const tasks = (length: number): Task[] => Array.from({ length }, (_, index) => ({ series, index }));
const settle = () => new Promise((resolve) => setImmediate(resolve));

/** Workers whose games end only when the test says so. A digest is its game's number. */
function heldWorkers() {
  const held: { finish: () => void; fail: (error: Error) => void }[] = [];
  const alive = new Set<TaskWorker>();
  function startWorker(): TaskWorker {
    const worker: TaskWorker = {
      play: ({ index }) =>
        new Promise((answer, fail) => held.push({ finish: () => answer(index as unknown as Digest), fail })),
      replay: vi.fn(),
      terminate: () => void alive.delete(worker),
    };
    alive.add(worker);
    return worker;
  }
  /** The latest first. */
  async function finish(games = Infinity) {
    for (let n = 0; n < games && held.length > 0; n++) {
      held.pop()!.finish();
      await settle();
    }
  }
  return { held, alive, startWorker, finish };
}

/** A search that plays so many games, and answers with their digests. */
function counting(name: string, version = 1) {
  const workers = heldWorkers();
  const searches = searchesOf<number, readonly Digest[]>(
    {
      name,
      version,
      budget: (games) => games,
      find(games, { play, stage }) {
        stage("Counting");
        return play(tasks(games));
      },
    },
    (options) => openPool({ ...options, workers: 2, startWorker: workers.startWorker }),
  );
  return { ...workers, searches };
}

test.each([1, 3, 8])("%i workers give the digests in the order asked", async (workers) => {
  const { startWorker, finish } = heldWorkers();
  const digests = openPool({ workers, startWorker }).play(tasks(5));
  await finish();
  expect(await digests).toEqual([0, 1, 2, 3, 4]);
});

test("a finished search frees its workers, and is recalled by its own version only", async () => {
  const { searches, finish, alive } = counting("kept");
  searches.start("key", 3, 7);
  searches.start("key", 3, 7);
  expect(searches.get("key")).toMatchObject({ state: "running", stage: "Counting", budget: 3 });
  await finish(3);
  const done = { state: "done", question: 3, seed: 7, played: 3, answer: [0, 1, 2] };
  expect(searches.get("key")).toMatchObject(done);
  expect(alive.size).toBe(0);

  await expect.poll(() => readAnswer("kept/1/key")).not.toBeNull();
  const [reloaded, newer] = [counting("kept").searches, counting("kept", 2).searches];
  await Promise.all([reloaded.recall("key"), newer.recall("key")]);
  expect(reloaded.get("key")).toMatchObject(done);
  expect(newer.get("key")).toBeUndefined();
});

test("Stop ends it for good", async () => {
  const { searches, finish, alive } = counting("stopped");
  searches.start("key", 3, 1);
  await finish(1);
  searches.get("key")!.stop();
  await finish();
  expect(searches.get("key")).toMatchObject({ state: "stopped", played: 1, answer: null });
  expect(alive.size).toBe(0);
});

test("a search that was replaced never answers for the new question", async () => {
  const { searches, finish } = counting("replaced");
  searches.start("key", 2, 1);
  searches.start("key", 1, 1);
  await finish();
  expect(searches.get("key")).toMatchObject({ state: "done", question: 1, answer: [0] });
});

test("a worker's failure is told, and ends the others", async () => {
  const { searches, held, alive } = counting("failed");
  searches.start("key", 4, 1);
  held[0]!.fail(new Error("out of memory"));
  await settle();
  expect(searches.get("key")).toMatchObject({ state: "failed", failure: "out of memory" });
  expect(alive.size).toBe(0);
});

test("the oldest answers give way, but not to another kind", async () => {
  const keep = (id: string, finishedAt: number) =>
    keepAnswer({ id, finishedAt, question: 1, seed: 1, played: 1, answer: 1 });
  await keep("long/1/only", 0);
  for (let n = 1; n <= 31; n++) await keep(`quick/1/${n}`, n);
  const kept = await Promise.all(["long/1/only", "quick/1/1", "quick/1/2"].map(readAnswer));
  expect(kept.map((each) => each !== null)).toEqual([true, false, true]);
});
