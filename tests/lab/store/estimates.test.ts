import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Digest } from "../../../src/lab/run/game/digest";
import type { PlayAll } from "../../../src/lab/run/search/search";
import { beginEstimate, MOST_ESTIMATES, useEstimates } from "../../../src/lab/store/search/estimates";
import { fairKey, matchUpOf } from "../../../src/lab/store/search/fair";
import { FAIR_SETUP, QUICK_SETUP } from "../../../src/might/content/setup";

const WON: Digest = {
  fault: null,
  share: 1,
  vp: [1, 0],
  sources: [{}, {}],
  wipeOut: false,
  first: 0,
  edge: 0,
  armies: [[], []],
};

const stored = new Map<string, string>();

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => stored.get(key),
    setItem: stored.set.bind(stored),
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function begin(key: string, digest: Digest = WON) {
  const pool = { play: vi.fn<PlayAll>((tasks) => Promise.resolve(tasks.map(() => digest))), close: vi.fn() };
  const onFailure = vi.fn();
  return { ...pool, onFailure, stop: beginEstimate(key, matchUpOf(QUICK_SETUP), onFailure, () => pool) };
}

test("a key follows whatever changes the games, and no name", () => {
  const { A, B } = QUICK_SETUP.warbands;
  const weaker = { ...A, fighters: A.fighters.map((each) => ({ ...each, might: each.might - 1 })) };
  const others = [
    { options: FAIR_SETUP.options },
    { battlefield: FAIR_SETUP.battlefield },
    { warbands: { A: B, B: A } },
    { warbands: { A: weaker, B } },
    {},
  ];
  expect(new Set(others.map((change) => fairKey({ ...QUICK_SETUP, ...change }))).size).toBe(others.length);
  expect(fairKey({ ...QUICK_SETUP, warbands: { A: { ...A, name: "Mine" }, B } })).toBe(fairKey(QUICK_SETUP));
});

test("a pair that is left at once plays nothing, and a fault is told and not remembered", async () => {
  const left = begin("left");
  left.stop();
  const faulty = begin("faulty", { fault: { kind: "exception", detail: "No room" } });
  await vi.runAllTimersAsync();
  expect(left.play).not.toHaveBeenCalled();
  expect(faulty.onFailure).toHaveBeenCalledWith(expect.stringContaining("No room"));
  expect(faulty.close).toHaveBeenCalled();
  expect([...useEstimates.getState().keys()]).not.toContain("faulty");
});

test("the latest estimates outlast the page, and the oldest give way", async () => {
  for (let n = 0; n <= MOST_ESTIMATES; n++) begin(`pair ${n}`);
  await vi.runAllTimersAsync();
  vi.resetModules();
  const reloaded = (await import("../../../src/lab/store/search/estimates")).useEstimates.getState();
  expect(reloaded.size).toBe(MOST_ESTIMATES);
  expect(reloaded.has("pair 0")).toBe(false);
  expect(reloaded.get("pair 1")).toMatchObject({ games: 80, score: { value: 1 } });
});
