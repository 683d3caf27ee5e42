import { expect, test } from "vitest";
import type { Bot } from "../../../src/base/core/bot";
import { playOut } from "../../../src/lab/run/game/play";
import { seatingOf } from "../../../src/lab/run/game/series";
import { QUICK_SETUP } from "../../../src/might/content/setup";
import { mightRecords } from "../../../src/might/records";
import type { Might } from "../../../src/might/rules/game";

test.each<[string, Bot<Might>]>([
  ["refused", () => ({ commands: [{ kind: "defend" }] })],
  ["stall", () => ({ commands: [] })],
  ["exception", () => JSON.parse("")],
])("a game ends at a fault: %s", (kind, bot) => {
  expect(playOut(mightRecords, QUICK_SETUP, { A: bot, B: bot }, 1)).toMatchObject({
    winner: null,
    fault: { kind },
  });
});

test("unlike bots each play each warband from each seat, two games to a seed", () => {
  const games = [0, 1, 2, 3].map((n) => seatingOf({ bots: ["veteran", "novice"], seed: 1 }, n));
  expect(games.map(({ scored, levels, armies }) => `${levels[scored]} ${scored}${armies[scored]}`)).toEqual([
    "veteran A0",
    "veteran B1",
    "veteran A1",
    "veteran B0",
  ]);
  expect(games.map(({ seed }) => seed === games[0]!.seed)).toEqual([true, true, false, false]);
});

test("like bots score the first warband, from each seat", () => {
  const games = [0, 1].map((n) => seatingOf({ bots: ["novice", "novice"], seed: 1 }, n));
  expect(games.map(({ armies }) => armies)).toEqual([
    { A: 0, B: 1 },
    { A: 1, B: 0 },
  ]);
  expect(games.map(({ scored }) => scored)).toEqual(["A", "B"]);
});
