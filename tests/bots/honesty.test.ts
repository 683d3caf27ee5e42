import { expect, test } from "vitest";
import type { Bot } from "../../src/bots/bot";
import { mightBots } from "../../src/bots/might/bots";
import { QUICK_SETUP } from "../../src/content/setup";
import { seededDice, seededRandom } from "../../src/core/dice";
import { LEVELS } from "../../src/core/level";
import { mightArena } from "../../src/lab/arenas";
import { playOut } from "../../src/lab/play";
import { mightSetup } from "../../src/lab/series";
import { might, type Might } from "../../src/rules/might/game";
import { allowed } from "../rules/might/position";

const setup = mightSetup(QUICK_SETUP.warbands, true, 3);

/** A's first activation, in a game whose dice to come follow `seed` and whose enemy picks by `secrets`. */
function firstChoice(bot: Bot<Might>, seed: number, secrets: number) {
  const [past, future] = [seededDice(3), seededDice(seed)];
  let { state } = allowed(might.start(setup));
  for (;;) {
    const { kind, side } = might.pending(state);
    const mine = side === "A" && (kind === "activate" || kind === "act");
    const random = seededRandom(kind === "missions" && side === "B" ? secrets : 1);
    const { commands } = side
      ? (mine ? bot : mightBots.novice)(might.view(state, side), side, random)
      : { commands: [mightArena.rollOff] };
    const before = state;
    // The die that an activation rolls is on the table before the bot plans it.
    const dice = mine && kind === "act" ? future : past;
    for (const command of commands) state = allowed(might.apply(state, command, dice)).state;
    if (mine && kind === "act") return { commands, missions: before.missions };
  }
}

test.each(LEVELS)("%s chooses alike whatever the dice to come and the enemy's secrets", (level) => {
  const [one, other] = [firstChoice(mightBots[level], 10, 20), firstChoice(mightBots[level], 11, 21)];
  expect(one.missions).not.toEqual(other.missions);
  expect(one.commands).toEqual(other.commands);
});

test("the lab never shows a bot the enemy's unrevealed missions", () => {
  const seen = new Set<string>();
  const spy: Bot<Might> = (view, side, random) => {
    for (const { attacker, revealed } of view.missions) if (!revealed) seen.add(attacker);
    return mightBots.novice(view, side, random);
  };
  expect(playOut(mightArena, setup, { A: spy, B: mightBots.novice }, 3).fault).toBeNull();
  expect([...seen]).toEqual(["A"]);
});
