import { expect, test, vi } from "vitest";
import type { Computer } from "../../../src/base/core/bot";
import { seededDice } from "../../../src/base/core/dice";
import type { Game, GameTypes } from "../../../src/base/core/game";
import { startMatch, withDiceMode } from "../../../src/base/match/match";
import type { RollPrompt } from "../../../src/base/words/roll-prompt";
import type { Named } from "../../../src/base/words/sides";
import { gridComputer } from "../../../src/grid/bots/bots";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { grid } from "../../../src/grid/rules/game";
import { rollPrompt as gridCall } from "../../../src/grid/words/roll-prompt";
import { mightComputer } from "../../../src/might/bots/bots";
import { QUICK_SETUP } from "../../../src/might/content/setup";
import { might } from "../../../src/might/rules/game";
import { rollPrompt as mightCall } from "../../../src/might/words/roll-prompt";
import { createDriver } from "../../../src/shared/session/driver";
import { playHint } from "../../../src/shared/session/hint";
import { createMatchStore, type MatchHost } from "../../../src/shared/session/match-store";
import { decide, type Think } from "../../../src/shared/session/question";
import { allowed } from "../../might/rules/position";

const ROLL_OFF = { kind: "roll-off" } as const;

function thinkFor<G extends GameTypes>(game: Game<G>): Think<G> {
  const computer = { might: mightComputer, grid: gridComputer }[game.id] as unknown as Computer<G>;
  return (question) => Promise.resolve(decide(computer, { ...question, seed: 1 }));
}

function real<G extends Named>(
  game: Game<G>,
  setup: G["setup"],
  automatic: MatchHost<G>["automatic"] = () => null,
) {
  const match = withDiceMode(allowed(startMatch(game, setup, { id: "game", seed: 3 })), "real");
  const store = createMatchStore({ game, automatic, save: vi.fn() }, match);
  return { store, entries: () => store.getState().match.moments.map(({ entry }) => entry) };
}

/** Keys in a whole game between bots, who play `eager` whenever they may. Gives the commands that asked. */
async function askedIn<G extends Named>(
  game: Game<G>,
  setup: G["setup"],
  call: (state: G["state"], command: G["command"]) => RollPrompt,
  eager?: G["command"],
) {
  const { store, entries } = real(game, setup);
  const dice = seededDice(99);
  const keyed: number[][] = [];
  vi.useFakeTimers();
  store.seat({ A: "novice", B: "novice" });
  const eagerly = ((question) =>
    eager && !store.check(eager)
      ? Promise.resolve({ commands: [eager] })
      : thinkFor(game)(question)) as Think<G>;
  createDriver(store, { think: eagerly, pace: () => 0 }).follow();
  await vi.runAllTimersAsync();
  for (let roll = store.roll.getState(); roll; roll = store.roll.getState()) {
    expect(call(store.getState().view, roll.command).dice).toHaveLength(roll.wanted);
    keyed.push(Array.from({ length: roll.wanted }, dice));
    store.keyIn(keyed.at(-1)!);
    await vi.runAllTimersAsync();
  }
  vi.useRealTimers();
  const rolls = entries().filter(({ faces }) => faces.length > 0);
  expect(game.pending(store.getState().view).kind).toBe("over");
  expect(rolls.map(({ faces }) => faces)).toEqual(keyed);
  expect(rolls.every((entry) => entry.real && (entry.computer ?? entry.command.kind === "roll-off"))).toBe(
    true,
  );
  return [...new Set(rolls.map(({ command }) => command.kind))].sort();
}

test("every roll of a Might game is asked for, the computer's and the set-up's too", async () => {
  const setup = { ...QUICK_SETUP, options: { ...QUICK_SETUP.options, rounds: 2 } };
  expect(await askedIn(might, setup, mightCall, { kind: "reroll", die: 0 })).toEqual([
    "activate",
    "attack",
    "reroll",
    "roll-off",
  ]);
});

test("every roll of a grid game is asked for", async () => {
  expect(await askedIn(grid, GRID_SETUP, gridCall)).toEqual(["attack", "roll-off"]);
});

test("nothing is played until the faces come, and a refused command asks for none", () => {
  const { store, entries } = real(might, QUICK_SETUP);
  expect(store.send({ kind: "activate", fighter: "a1" })).toMatchObject({ code: "not-now" });
  expect(store.roll.getState()).toBeNull();
  store.send(ROLL_OFF);
  store.keyIn([1]);
  store.cancelRoll();
  store.keyIn([1, 2]);
  store.send(ROLL_OFF);
  store.setDice("seeded");
  expect([entries(), store.roll.getState()]).toEqual([[], null]);
  store.send(ROLL_OFF);
  expect(entries().map(({ faces, real: keyed }) => [faces.length, keyed])).toEqual([[2, undefined]]);
});

test("only the dice that were not loaded are asked for, even by an automatic command", () => {
  const { store, entries } = real(might, QUICK_SETUP, ({ step }) =>
    step.kind === "roll-off-due" ? ROLL_OFF : null,
  );
  store.load([2, 2, 5]);
  store.send(ROLL_OFF);
  expect(store.roll.getState()).toMatchObject({ loaded: [5], wanted: 1 });
  store.keyIn([3]);
  expect(entries()).toMatchObject([{ faces: [2, 2] }, { faces: [5, 3], automatic: true }]);
});

test("a hint stops at a roll", () => {
  const { store, entries } = real(might, QUICK_SETUP);
  playHint(
    store,
    { commands: [ROLL_OFF, { kind: "concede", side: "A" }] },
    (command) => !store.send(command),
  );
  expect([entries(), store.roll.getState()?.command]).toEqual([[], ROLL_OFF]);
});

test("cancelling the computer's roll pauses it, and it asks again on resuming", async () => {
  const { store } = real(might, QUICK_SETUP);
  vi.useFakeTimers();
  store.seat({ A: "novice", B: "novice" });
  const driver = createDriver(store, { think: thinkFor(might), pace: () => 0 });
  driver.follow();
  await vi.runAllTimersAsync();
  store.cancelRoll();
  await vi.runAllTimersAsync();
  expect([driver.getState().paused, store.roll.getState()]).toEqual([true, null]);
  driver.resume();
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  expect(store.roll.getState()?.wanted).toBe(2);
});
