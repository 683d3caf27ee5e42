import { expect, test } from "vitest";
import { seededDice } from "../../../src/base/core/dice";
import { writeRecord } from "../../../src/base/files/record";
import { branch } from "../../../src/base/match/branch";
import { diceOf, nextDice } from "../../../src/base/match/dice";
import { standingEntries } from "../../../src/base/match/history";
import {
  play,
  startMatch,
  wasEdited,
  withDiceMode,
  withNextDice,
  type Match,
} from "../../../src/base/match/match";
import { seatsOf, withSeats } from "../../../src/base/match/seats";
import { undo } from "../../../src/base/match/undo";
import { QUICK_SETUP } from "../../../src/might/content/setup";
import { mightSchemas } from "../../../src/might/files/game";
import { might, type Might } from "../../../src/might/rules/game";
import { readRecord } from "../../might/files/played";
import { allowed } from "../../might/rules/position";

const START = allowed(startMatch(might, QUICK_SETUP, { id: "old", seed: 5 }));
const FRESH = { id: "new", seed: 6 };
const rollOff = (match: Match<Might>, ...real: number[]) =>
  allowed(play(might, match, { kind: "roll-off" }, false, real));
const last = ({ moments }: Match<Might>) => moments.at(-1)!.entry;
const seeded = (seed: number, from: number, length: number) => Array.from({ length }, seededDice(seed, from));

test("loaded dice come first, then real ones or the seed's, and the entry says which", () => {
  const tied = rollOff(withNextDice(START, [4, 4, 2]));
  expect(last(tied)).toMatchObject({ faces: [4, 4], loaded: 2 });
  expect(nextDice(tied)).toEqual([2]);
  expect(last(rollOff(tied))).toMatchObject({ faces: [2, ...seeded(5, 3, 1)], loaded: 1 });
  expect(last(rollOff(tied))).not.toHaveProperty("real");
  expect(last(rollOff(tied, 6))).toMatchObject({ faces: [2, 6], loaded: 1, real: true });
  expect(nextDice(rollOff(tied))).toEqual([]);
});

test("a take-back loads its dice again, unless others have been loaded since", () => {
  const tied = rollOff(withNextDice(START, [4, 4, 2]));
  expect(nextDice(undo(tied))).toEqual([4, 4, 2]);
  expect(nextDice(undo(withNextDice(tied, [6])))).toEqual([6]);
  const again = rollOff(undo(tied));
  expect(nextDice({ record: { ...again.record, entries: standingEntries(again.record) } })).toEqual([2]);
});

test("a game is edited while loaded dice wait or stand, and real dice are no edit", () => {
  const loaded = withNextDice(START, [1, 2]);
  const games = [
    START,
    rollOff(START, 1, 2),
    loaded,
    rollOff(loaded),
    withNextDice(undo(rollOff(loaded)), []),
  ];
  expect(games.map(({ record }) => wasEdited(record))).toEqual([false, false, true, true, false]);
});

test("a branch keeps the commands before it, the seats and the mode, and rolls fresh dice", () => {
  const seats = { A: null, B: "novice" } as const;
  const first = rollOff(undo(rollOff(withNextDice(START, [3, 3, 5]))));
  const whole = withDiceMode(withSeats(rollOff(first), seats), "real");
  const cut = branch(whole, 1, FRESH);
  expect(cut.moments).toEqual(first.moments);
  expect([cut.record.id, seatsOf(cut.record), diceOf(cut.record).mode]).toEqual(["new", seats, "real"]);
  expect(last(rollOff(cut)).faces).toEqual(seeded(6, 2, 2));
  expect(allowed(readRecord(mightSchemas, writeRecord(cut.record))).moments).toEqual(cut.moments);
  const opening = branch(whole, 0, FRESH);
  expect([opening.moments, wasEdited(opening.record)]).toEqual([[], false]);
});

test("a file that loads a face no die has is refused", () => {
  expect(readRecord(mightSchemas, writeRecord(withNextDice(START, [7]).record))).toMatchObject({
    refusal: { message: expect.stringContaining("in entry 1, faces") as string },
  });
});
