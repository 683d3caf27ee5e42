import { expect, test } from "vitest";
import { seededDice } from "../../../src/base/core/dice";
import { ok } from "../../../src/base/core/result";
import { historyOf } from "../../../src/base/match/history";
import { openMatch, play, startMatch, stateOf, type Match } from "../../../src/base/match/match";
import type { GameRecord } from "../../../src/base/match/record";
import { nextUndo, undo } from "../../../src/base/match/undo";
import type { Command } from "../../../src/might/rules/command";
import { might, type Might } from "../../../src/might/rules/game";
import { allowed, setupOf, soldier, stateAt, warband } from "../../might/rules/position";
import { randomCommand, randomSetup } from "../../might/rules/random-play";
import { forSeeds } from "../../might/rules/seeds";

const ACTIVATE: Command = { kind: "activate", fighter: "a1" };
const STEP: Command = { kind: "move", path: [{ x: 12, y: 19 }] };
const END: Command = { kind: "end" };

const played = (match: Match<Might>, ...commands: Command[]) =>
  commands.reduce((each, command) => allowed(play(might, each, command)), match);
const reloaded = ({ record }: Match<Might>) =>
  openMatch(JSON.parse(JSON.stringify(record)) as GameRecord<Might>);
const facesOf = ({ moments }: Match<Might>) => moments.flatMap(({ entry }) => entry.faces);

function duel(): Match<Might> {
  const state = stateAt({ a1: soldier(5, [12, 20]), b1: soldier(5, [12, 4]) });
  const game = { ...might, start: () => ok({ state, events: [] }) };
  return allowed(startMatch(game, setupOf(), { id: "duel", seed: 5 }));
}

test("a refused set-up or command gives its reason and no entry", () => {
  expect(startMatch(might, setupOf({ A: warband() }), { id: "", seed: 1 })).toMatchObject({
    refusal: { code: "bad-warband" },
  });
  expect(play(might, duel(), END)).toEqual({ ok: false, refusal: { code: "not-now", step: "activate" } });
});

test("going back over a die is a take-back, and over anything else an undo", () => {
  const moved = played(duel(), ACTIVATE, STEP);
  expect(nextUndo(moved)).toEqual({ kind: "undo", to: 1 });
  expect(nextUndo(undo(moved))).toEqual({ kind: "take-back", to: 0 });
  const back = undo(undo(moved));
  expect(stateOf(back)).toEqual(stateOf(duel()));
  expect(undo(back)).toBe(back);
  expect(back.record.entries.map(({ kind }) => kind)).toEqual(["command", "command", "undo", "take-back"]);
});

test("an automatic command is undone with the gesture before it", () => {
  const active = played(duel(), ACTIVATE);
  const ended = allowed(play(might, played(active, STEP), END, true));
  expect(stateOf(undo(reloaded(ended)))).toEqual(stateOf(active));
});

test("the history keeps what stands and every take-back, and forgets an undo", () => {
  const match = played(undo(undo(played(duel(), ACTIVATE, STEP))), ACTIVATE, END);
  expect(historyOf(match.record)).toMatchObject([
    { kind: "take-back", key: 3, taken: { command: ACTIVATE } },
    { kind: "command", key: 4, entry: { command: ACTIVATE } },
    { kind: "command", key: 5, entry: { command: END } },
  ]);
});

test("neither undo nor a reload changes the state or the next roll", () => {
  forSeeds(12, (random, seed) => {
    let match = allowed(startMatch(might, randomSetup(random), { id: "random", seed }));
    while (stateOf(match).step.kind !== "over") {
      const command = randomCommand(stateOf(match), random);
      const next = played(match, command);
      if (random() < 0.15) {
        const again = played(reloaded(undo(next)), command);
        expect(again.moments.at(-1)).toEqual(next.moments.at(-1));
        match = random() < 0.3 ? undo(undo(again)) : again;
      } else match = next;
    }
    expect(reloaded(match)).toEqual(match);
    expect(facesOf(match)).toEqual(facesOf(match).map(seededDice(seed)));
  });
});

test("a game played under an older rule opens as it was played, and plays on", () => {
  const lenient: typeof might = {
    ...might,
    apply: (state, command, dice) => might.apply(state, command, () => dice() + 10),
  };
  const dash: Command = { kind: "move", path: [{ x: 1, y: 2 }] };
  const old = [ACTIVATE, dash].reduce((match, command) => allowed(play(lenient, match, command)), duel());
  expect(play(might, played(duel(), ACTIVATE), dash).ok).toBe(false);
  expect(stateOf(played(reloaded(old), END)).fighters[0]?.at).toEqual({ x: 1, y: 2 });
});

test("a record that undoes what never happened does not open", () => {
  expect(() => openMatch({ ...duel().record, entries: [{ kind: "undo", to: 0 }] })).toThrow("to undo");
});
