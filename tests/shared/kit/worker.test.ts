import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createWorkerClient } from "../../../src/shared/kit/worker";

class FakeWorker {
  onmessage: ((event: unknown) => void) | null = null;
  onerror: ((event: unknown) => void) | null = null;
  postMessage = vi.fn();
  terminate = vi.fn();
  preventDefault = vi.fn();
  answer(data: string) {
    this.onmessage?.({ data });
  }
  /** A script that fails to load raises an event with no message. */
  raise(message?: string) {
    this.onerror?.({ message, preventDefault: this.preventDefault });
  }
}

function connected(timeoutMinutes?: number) {
  const workers: FakeWorker[] = [];
  const client = createWorkerClient<string, string>(() => {
    workers.push(new FakeWorker());
    return workers.at(-1) as unknown as Worker;
  }, timeoutMinutes);
  const settled: string[] = [];
  const ask = (request: string) =>
    void client.ask(request).then(
      (answer) => settled.push(`${request}: ${answer}`),
      (error: Error) => settled.push(`${request} failed: ${error.message}`),
    );
  const after = async (ms = 0) => {
    await vi.advanceTimersByTimeAsync(ms);
    return settled;
  };
  return { workers, ask, after, terminate: client.terminate };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("one worker starts at the first request, answers in order, and is kept while idle", async () => {
  const { workers, ask, after } = connected();
  expect(workers).toHaveLength(0);
  ask("a");
  ask("b");
  expect(workers.map(({ postMessage }) => postMessage.mock.calls)).toEqual([[["a"], ["b"]]]);
  workers[0]!.answer("1");
  workers[0]!.answer("2");
  expect(await after(600_000)).toEqual(["a: 1", "b: 2"]);
  expect(workers[0]!.terminate).not.toHaveBeenCalled();
});

test.each([
  ["throws", "Missing series", "Missing series"],
  ["can't be loaded", undefined, "its part of Might & Fate could not be loaded"],
])("a worker that %s fails all that wait, and the next request gets a new one", async (_, message, cause) => {
  const { workers, ask, after } = connected();
  ask("a");
  ask("b");
  workers[0]!.raise(message);
  expect(workers[0]!.preventDefault).toHaveBeenCalled();
  expect(workers[0]!.terminate).toHaveBeenCalled();
  ask("c");
  workers[0]!.answer("late");
  workers[1]!.answer("3");
  expect(await after()).toEqual([`a failed: ${cause}`, `b failed: ${cause}`, "c: 3"]);
});

test.each([
  [undefined, 60_000, "a minute"],
  [5, 300_000, "5 minutes"],
])("a silent worker times out, however often it is asked: %s", async (minutes, ms, limit) => {
  const { workers, ask, after } = connected(minutes);
  ask("a");
  expect(await after(ms - 1)).toEqual([]);
  ask("b");
  expect(await after(1)).toEqual(["a", "b"].map((each) => `${each} failed: it gave no answer in ${limit}`));
  expect(workers[0]!.terminate).toHaveBeenCalled();
});

test("a request's time starts when the one before it is answered", async () => {
  const { workers, ask, after } = connected();
  ask("a");
  ask("b");
  await after(50_000);
  workers[0]!.answer("1");
  expect(await after(59_999)).toEqual(["a: 1"]);
  expect(await after(1)).toEqual(["a: 1", "b failed: it gave no answer in a minute"]);
});

test("terminating drops what waits, with no answer, error or timeout", async () => {
  const { workers, ask, after, terminate } = connected();
  ask("a");
  terminate();
  terminate();
  workers[0]!.answer("late");
  expect(workers[0]!.terminate).toHaveBeenCalledOnce();
  expect(vi.getTimerCount()).toBe(0);
  ask("b");
  workers[1]!.answer("2");
  expect(await after()).toEqual(["b: 2"]);
});

test("a request that can't be sent fails alone", async () => {
  const { workers, ask, after } = connected();
  ask("a");
  workers[0]!.postMessage.mockImplementationOnce(() => {
    throw new Error("not cloneable");
  });
  ask("b");
  ask("c");
  workers[0]!.answer("1");
  workers[0]!.answer("3");
  expect(await after()).toEqual(["b failed: not cloneable", "a: 1", "c: 3"]);
});
