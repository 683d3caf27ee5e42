import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";

const DEFAULTS = { speed: null, muted: false, ask: "useful", tutor: false, lessons: [], models: {} };

async function load(storage: unknown) {
  vi.stubGlobal("localStorage", storage);
  vi.resetModules();
  const { usePreferences, setPreferences } = await import("../../../src/shared/storage/preferences");
  return { get: usePreferences.getState, set: setPreferences };
}

function holding(text: string | null) {
  const items = new Map([["might-and-fate/preferences", text]]);
  return {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
    stored: () => JSON.parse(items.get("might-and-fate/preferences")!),
  };
}

afterEach(() => vi.unstubAllGlobals());

test("the version 1 sample is read, and is what is written", async () => {
  const sample = readFileSync(new URL("../../saves/preferences-1.json", import.meta.url), "utf8");
  expect((await load(holding(sample))).get()).toEqual({ ...DEFAULTS, speed: "slow", muted: true });
  const storage = holding(null);
  const { set } = await load(storage);
  set({ speed: "slow" });
  set({ muted: true });
  expect(storage.stored()).toEqual(JSON.parse(sample));
});

test("the sample with a choice of when to ask is read, and is what is written", async () => {
  const sample = readFileSync(new URL("../../saves/preferences-ask-1.json", import.meta.url), "utf8");
  expect((await load(holding(sample))).get()).toEqual({ ...DEFAULTS, ask: "sure" });
  const storage = holding(null);
  (await load(storage)).set({ ask: "sure" });
  expect(storage.stored()).toEqual(JSON.parse(sample));
});

test.each(["", "{", "null", "7", "[1]", '"slow"'])("%j gives the defaults, and is replaced", async (text) => {
  const storage = holding(text);
  const { get, set } = await load(storage);
  expect(get()).toEqual(DEFAULTS);
  set({ muted: true });
  expect(storage.stored()).toEqual({ version: 1, muted: true });
});

test("a value that isn't understood costs no other, and what a later version stored is kept", async () => {
  const later = { version: 2, speed: "glacial", muted: true, theme: "light" };
  const storage = holding(JSON.stringify(later));
  const { get, set } = await load(storage);
  expect(get()).toEqual({ ...DEFAULTS, muted: true });
  set({ muted: false });
  expect(storage.stored()).toEqual({ ...later, muted: false });
});

test("with storage forbidden, a choice still holds for the page", async () => {
  const forbid = () => {
    throw new DOMException("Denied", "SecurityError");
  };
  const { get, set } = await load({ getItem: forbid, setItem: forbid });
  expect(get()).toEqual(DEFAULTS);
  set({ speed: "fast" });
  expect(get().speed).toBe("fast");
});
