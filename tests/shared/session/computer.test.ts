import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Computer } from "../../../src/base/core/bot";
import type { Game, GameTypes } from "../../../src/base/core/game";
import { openRecord, writeRecord } from "../../../src/base/files/record";
import { startMatch, stateOf } from "../../../src/base/match/match";
import { seatsOf, withSeats, type Seats } from "../../../src/base/match/seats";
import { gridComputer } from "../../../src/grid/bots/bots";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { grid } from "../../../src/grid/rules/game";
import { mightComputer } from "../../../src/might/bots/bots";
import { QUICK_SETUP } from "../../../src/might/content/setup";
import { mightSchemas } from "../../../src/might/files/game";
import { might, type Might } from "../../../src/might/rules/game";
import { openSession } from "../../../src/might/store/session";
import { createDriver } from "../../../src/shared/session/driver";
import { hintFor } from "../../../src/shared/session/hint";
import { createMatchStore } from "../../../src/shared/session/match-store";
import { decide, type Think } from "../../../src/shared/session/question";
import { send } from "../../../src/shared/session/session";

const BOTS: Seats = { A: "novice", B: "veteran" };
const SECRET = {
  ...QUICK_SETUP,
  options: { ...QUICK_SETUP.options, rounds: 2, missions: "competitive" },
} as const;

function thinkFor<G extends GameTypes>(game: Game<G>): Think<G> {
  const computer = { might: mightComputer, grid: gridComputer }[game.id] as unknown as Computer<G>;
  return (question) => Promise.resolve(decide(computer, { ...question, seed: 1 }));
}

function seated<G extends GameTypes>(game: Game<G>, setup: G["setup"], seats: Seats, think = thinkFor(game)) {
  const started = startMatch(game, setup, { id: "game", seed: 3 });
  if (!started.ok) throw new Error("The set-up was refused");
  const store = createMatchStore(
    { game, automatic: () => null, save: vi.fn() },
    withSeats(started.value, seats),
  );
  const driver = createDriver(store, { think, pace: () => 1000 });
  return { store, driver, stop: driver.follow(), played: () => store.getState().match.moments.length };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("it finishes a game knowing only its own secrets, and the record keeps seats and reasons", async () => {
  const seen = new Set<boolean>();
  const { store } = seated(might, SECRET, BOTS, (question) => {
    const own = might.view(stateOf(store.getState().match), question.side);
    seen.add(JSON.stringify(question.view) === JSON.stringify(own));
    return thinkFor(might)(question);
  });
  await vi.runAllTimersAsync();
  const { match, view } = store.getState();
  expect(view.step.kind).toBe("over");
  expect([...seen]).toEqual([true]);
  const read = openRecord(mightSchemas, JSON.parse(writeRecord(match.record)));
  expect(read.ok && seatsOf(read.value.record)).toEqual(BOTS);
  expect(read.ok && read.value.moments.some(({ entry }) => entry.why && entry.computer === "B")).toBe(true);
});

test("it finishes a grid game", async () => {
  const { store } = seated(grid, GRID_SETUP, BOTS);
  await vi.runAllTimersAsync();
  expect(store.getState().view.step.kind).toBe("over");
});

test("an undo pauses it and drops the answer on its way, and a step plays one decision", async () => {
  const { store, driver, played } = seated(might, QUICK_SETUP, BOTS);
  await vi.advanceTimersByTimeAsync(2500);
  store.undo();
  await vi.runAllTimersAsync();
  expect([played(), driver.getState().paused]).toEqual([1, true]);
  driver.step();
  await vi.runAllTimersAsync();
  expect([played(), driver.getState().paused]).toEqual([2, true]);
});

test.each(["seat", "leave"])("an answer is dropped after: %s", async (change) => {
  const { store, stop, played } = seated(might, QUICK_SETUP, BOTS);
  await vi.advanceTimersByTimeAsync(1500);
  if (change === "seat") store.seat({ A: null, B: null });
  else stop();
  await vi.runAllTimersAsync();
  expect(played()).toBe(1);
});

test.each([
  ["worker lost", () => Promise.reject(new Error("worker lost"))],
  ["the rules refused", () => Promise.resolve({ commands: [{ kind: "defend" }] })],
])("it pauses with the cause: %s", async (cause, think) => {
  const { driver } = seated(might, QUICK_SETUP, BOTS, think as Think<Might>);
  await vi.runAllTimersAsync();
  expect(driver.getState().paused).toBe(true);
  expect(driver.getState().fault).toContain(cause);
});

test("a roll-off waits for the person, who can't act for the computer", async () => {
  const { store, stop, played } = seated(might, QUICK_SETUP, { A: null, B: "novice" });
  await vi.runAllTimersAsync();
  expect(played()).toBe(0);
  stop();
  store.send({ kind: "roll-off" });
  store.seat(BOTS);
  const session = openSession(store.getState().match, vi.fn());
  expect(send(session, { kind: "place-shrine", at: { x: 4, y: 4 } })).toBe(false);
  expect(session.selection.getState().notice?.phrase[0]).toBe("The computer plays ");
});

test("a hint uses a side's secrets only when no other person is there", async () => {
  const { store, stop } = seated(might, SECRET, BOTS);
  while (store.getState().view.step.kind !== "activate") await vi.advanceTimersByTimeAsync(1000);
  stop();
  const known: number[] = [];
  const counting = (({ view }) => {
    known.push((view as { missions: unknown[] }).missions.length);
    return Promise.resolve({ commands: [] });
  }) as Think<Might>;
  for (const B of ["novice", null] as const) {
    store.seat({ A: null, B });
    await hintFor(store, "A", counting);
  }
  expect(known).toEqual([might.view(stateOf(store.getState().match), "A").missions.length, 0]);
  expect(known[0]).toBeGreaterThan(0);
});
