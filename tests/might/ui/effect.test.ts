import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { seededDice } from "../../../src/base/core/dice";
import type { FighterClass } from "../../../src/might/rules/classes";
import { killOdds } from "../../../src/might/rules/odds-kill";
import type { Question } from "../../../src/might/rules/odds-question";
import { DEFAULT_OPTIONS, type Options } from "../../../src/might/rules/options";
import { Effect } from "../../../src/might/ui/workshop/Effect";
import { ruleChanges } from "../../../src/might/words/changes";
import { ofClass, position } from "../rules/position";
import { randomRules } from "../rules/random-rules";
import { forSeeds } from "../rules/seeds";

const trolls = (fields: Partial<FighterClass>) =>
  ({ classes: { troll: { name: "Troll", rarity: "rare", speed: 2, base: 1, ...fields } } }) as const;

function duel(might: number, options: Partial<Options>, dice: number | null): Question {
  const troll = { name: "", class: "troll", might };
  return {
    fighters: { A: troll, B: troll },
    traits: { A: null, B: null },
    approach: "engaged",
    distance: 1,
    cover: false,
    defending: false,
    extra: 0,
    options,
    dice,
    moving: 0,
    fate: 0,
    aim: "kill",
  };
}

/** The text of each change's effect. */
function shown(changes: Partial<Options>): string[] {
  const after = { ...DEFAULT_OPTIONS, ...changes };
  return ruleChanges(DEFAULT_OPTIONS, after).map((change) =>
    renderToStaticMarkup(createElement(Effect, { before: DEFAULT_OPTIONS, after, change })).replace(
      /<[^>]*>/g,
      "",
    ),
  );
}

test("the attacks for a kill follow the target's Might down the table", () => {
  // One die: 4+ halves Might 2, and then 3+ kills.
  const odds = killOdds(duel(2, trolls({}), 1), 2);
  expect(odds?.attacks).toBeCloseTo(2 + 1.5, 12);
  expect(odds?.deadBy).toEqual([0, expect.closeTo(1 / 3, 12)]);
});

test("a kill that regeneration outpaces never comes", () => {
  expect(killOdds(duel(10, trolls({ regeneration: 5 }), 1), 3)).toMatchObject({
    attacks: Infinity,
    deadBy: [0, 0, 0],
  });
  expect(killOdds(duel(10, trolls({ regeneration: 3 }), 1), 1)?.attacks).toBe(Infinity);
});

test("regeneration and extra actions count as they do in seeded games", () => {
  const options = { ...trolls({ regeneration: 2, extraActions: 1 }), rounds: 999 };
  const troll = ofClass("troll");
  const dice = seededDice(3);
  const lengths = Array.from({ length: 800 }, () => {
    const game = position({ a1: troll(10, [12, 11]), b1: troll(10, [12, 10]) }, { options });
    for (;;) {
      game
        .activate("a1", { roll: dice() })
        .attack("b1", { roll: Array.from({ length: game.actions ?? 0 }, dice) });
      if (game.might("b1") === 0) return game.state.round;
      game.idle().rollOff([6, 1]);
    }
  });
  const { attacks, deadBy } = killOdds(duel(10, options, null), 3)!;
  expect(Math.abs(lengths.reduce((sum, each) => sum + each) / lengths.length - attacks)).toBeLessThan(0.15);
  expect(Math.abs(lengths.filter((each) => each <= 3).length / lengths.length - deadBy[2]!)).toBeLessThan(
    0.04,
  );
});

test.each<[Partial<Options>, RegExp]>([
  [{ chargeBonus: 2 }, /^Warrior \(Might 6\) charges Soldier/],
  [{ furyBonus: 2 }, /^Berserker \(Might 4\) charges/],
  [{ coverPenalty: 2 }, /shoots Soldier \(Might 6\) in cover/],
  [{ closeShotRange: 9 }, /^Gunslinger .* from 9″/],
  [{ defendPenalty: 0 }, /strikes Warrior \(Might 6\), which defends/],
  [{ needs: [6, 5, 4, 3, 3] }, /^Soldier \(Might 13\) strikes/],
  [{ criticalSixes: 1 }, /^This does nothing while critical hits are off/],
  [trolls({ regeneration: 3 }), /strikes Troll \(Might 10\)/],
  [trolls({ extraActions: 1 }), /Troll \(Might 6\) strikes/],
  [{ surcharge: 1 }, /^The ready warbands cost .* \(was 100 points\)/],
  [{ deployDepth: 4 }, /^The deployment strips are 16″ \(was 12″\) apart/],
  [{ chargeBonus: NaN }, /^$/],
])("the effect of %o", (changes, text) => {
  expect(shown(changes)).toEqual([expect.stringMatching(text)]);
});

test("every change in random rules has an effect to show", () => {
  forSeeds(6, (random) => {
    for (const text of shown(randomRules(random)))
      expect(text).toMatch(/^(?!.*(NaN|undefined|Infinity)).{20}/);
  });
}, 60_000);
