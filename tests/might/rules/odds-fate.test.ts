import { describe, expect, test } from "vitest";
import { FACES, pick, scriptedDice, seededDice } from "../../../src/base/core/dice";
import { actionsLeft } from "../../../src/might/rules/activation";
import { classesOf, profileOf } from "../../../src/might/rules/classes";
import type { Command } from "../../../src/might/rules/command";
import { fighterOf } from "../../../src/might/rules/fighters";
import { apply } from "../../../src/might/rules/game";
import { oddsOf } from "../../../src/might/rules/odds";
import type { Aim } from "../../../src/might/rules/odds-fate";
import { MAX_DICE, oddsByFate, stage, type Question } from "../../../src/might/rules/odds-question";
import type { State } from "../../../src/might/rules/state";
import type { Recruit } from "../../../src/might/rules/warband";
import { allowed, Scenario } from "./position";
import { whole } from "./random-play";
import { randomRules } from "./random-rules";
import { forSeeds } from "./seeds";

function duel(A: Partial<Recruit>, B: Partial<Recruit>, more: Partial<Question> = {}): Question {
  const soldier = { name: "Soldier", class: "soldier", might: 5 } as const;
  return {
    fighters: { A: { ...soldier, ...A }, B: { ...soldier, ...B } },
    traits: { A: null, B: null },
    approach: "shooting",
    distance: 5,
    cover: false,
    defending: false,
    extra: 0,
    options: { criticals: false, fury: "charge" },
    dice: 2,
    moving: 0,
    fate: 0,
    aim: "kill",
    ...more,
  };
}

const CRITICALS = { options: { criticals: true, fury: "charge" } } as const;

/** The question as a game in which the attacker is about to be activated. */
function gameOf(question: Question) {
  const { state, attack } = stage(question);
  const { attacker, target } = allowed(attack);
  const table = new Scenario({
    ...state,
    fate: { A: question.fate, B: 0 },
    step: { kind: "activate", side: "A" },
  });
  return { table, attacker, target };
}

/** The best average of an aim, found by trying every command with every face in the engine itself. */
function bruteForce(question: Question) {
  const { table, attacker, target } = gameOf(question);
  const worth = (might: number) => (question.aim === "kill" ? Number(might === 0) : -might);
  const known = new Map<string, number>();

  function mean(state: State, command: Command, dice: number, faces: readonly number[] = []): number {
    if (faces.length < dice)
      return FACES.reduce((sum, face) => sum + mean(state, command, dice, [...faces, face]), 0) / 6;
    const next = apply(state, command, scriptedDice(faces));
    if (!next.ok) return -Infinity;
    const after = next.value.state;
    return command.kind === "accept" ? worth(fighterOf(after, target).might) : best(after);
  }

  function choices(state: State): (readonly [Command, dice: number])[] {
    const { step } = state;
    const spends = (die: number) =>
      [
        [{ kind: "raise", die }, 0],
        [{ kind: "reroll", die }, 1],
      ] as const;
    if (step.kind === "attack-roll")
      return [[{ kind: "accept" }, 0], ...step.dice.flatMap((_, n) => spends(n))];
    if (step.kind !== "act") throw new Error(`Unexpected ${step.kind}`);
    const dice = Math.max(0, actionsLeft(step.activation) - question.moving);
    return [[{ kind: "attack", target, dice }, dice], ...spends(0)];
  }

  function best(state: State): number {
    const { step } = state;
    const dice =
      step.kind === "attack-roll"
        ? step.dice.map((die) => `${die.face}+${die.raises}${die.rerolled}`).sort()
        : step;
    const key = JSON.stringify([state.fate.A, dice]);
    const found =
      known.get(key) ??
      Math.max(
        worth(question.fighters.B.might),
        ...choices(state).map(([command, count]) => mean(state, command, count)),
      );
    known.set(key, found);
    return found;
  }

  if (question.dice === null) return mean(table.state, { kind: "activate", fighter: attacker }, 1);
  const { state } = table.activate(attacker, { roll: 6 });
  return mean(state, { kind: "attack", target, dice: question.dice }, question.dice);
}

describe.each<Aim>(["kill", "damage"])("Fate spent for %s", (aim) => {
  test.each([
    ["even odds", duel({ might: 3 }, { might: 3 }, { dice: 3, fate: 3 })],
    ["a 6 needed", duel({ might: 1 }, { might: 3 }, { dice: 3, fate: 3, ...CRITICALS })],
    ["more than a 6 needed", duel({ might: 1 }, { might: 2 }, { fate: 5, cover: true })],
    [
      "hits worth rerolling for a critical",
      duel({ might: 9 }, { might: 4 }, { dice: 3, fate: 3, ...CRITICALS }),
    ],
    ["the action die", duel({ might: 2 }, { might: 2 }, { dice: null, moving: 4, fate: 2 })],
  ])("does as well as any play through the engine: %s", (_, base) => {
    const question = { ...base, aim };
    const { kill, mightLeft, outcomes } = oddsByFate(question).at(-1)!;
    expect(kill).toBeGreaterThan(0);
    expect(aim === "kill" ? kill : -mightLeft).toBeCloseTo(bruteForce(question), 10);
    expect(outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 10);
    expect(outcomes.reduce((sum, { chance, might }) => sum + chance * might, 0)).toBeCloseTo(mightLeft, 10);
  });
});

test("under random rules, Fate does as well as any play through the engine", () => {
  const effects = new Set<string>();
  forSeeds(90, (random) => {
    // The search begins in contact, so nothing may depend on a charge.
    const options = {
      ...randomRules(random),
      criticals: random() < 0.8,
      chargeBonus: 0,
      fury: "melee",
    } as const;
    const fighter = () => ({
      class: pick([...classesOf(options).keys()], random),
      might: whole(random, 1, 12),
    });
    const A = fighter();
    // Few enough dice that every face of each can be tried.
    const rolling = { dice: null, moving: 5 + profileOf(options, A.class)!.extraActions, fate: 2 };
    const question = duel(A, fighter(), {
      options,
      approach: "closing",
      aim: pick<Aim>(["kill", "damage"], random),
      ...(random() < 0.15 ? rolling : { dice: whole(random, 1, 3), fate: whole(random, 1, 3) }),
    });
    const { kill, mightLeft } = oddsByFate(question).at(-1)!;
    expect(question.aim === "kill" ? kill : -mightLeft).toBeCloseTo(bruteForce(question), 10);
    if (options.criticals) effects.add(options.criticalEffect);
  });
  expect(effects.size).toBe(3);
}, 60_000);

test("without Fate it gives the table's own odds", () => {
  const question = duel({}, { might: 7 }, { dice: MAX_DICE, ...CRITICALS });
  const { state, attack } = stage(question);
  const { outcomes } = oddsOf(allowed(attack), MAX_DICE, state.options);
  expect(oddsByFate(question)[0]?.outcomes).toEqual(
    outcomes.map(({ might, chance }) => ({ might, chance: expect.closeTo(chance, 12) as number })),
  );
});

test("Fate that would change nothing is kept", () => {
  // At 4+, a 3 is raised, a 1 or a 2 is rerolled, and a hit needs nothing.
  const odds = oddsByFate(duel({}, {}, { dice: 1, fate: 1 }))[1];
  expect(odds?.hit).toBeCloseTo(5 / 6, 12);
  expect(odds?.fateSpent).toBeCloseTo(1 / 2, 12);
});

test("the odds agree with seeded rolls through the engine", () => {
  const question = duel({}, { might: 4 }, { dice: null, ...CRITICALS });
  const { table, attacker, target } = gameOf(question);
  const dice = seededDice(8);
  const rolls = 6000;
  const left = Array.from({ length: rolls }, () => {
    const game = new Scenario(table.state).activate(attacker, { roll: dice() });
    return game.attack(target, { roll: Array.from({ length: game.actions ?? 0 }, dice) }).might(target);
  });
  const { outcomes } = oddsByFate(question)[0]!;
  expect(outcomes.map(({ might }) => might)).toEqual([4, 2, 1, 0]);
  for (const { might, chance } of outcomes) {
    const seen = left.filter((each) => each === might).length / rolls;
    expect(Math.abs(seen - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / rolls));
  }
});

test.each([
  [duel({ class: "berserker" }, {}, { approach: "closing", cover: true }), ["charge", "fury"], 2],
  [duel({ class: "berserker" }, {}, { approach: "engaged" }), [], 4],
  [duel({}, { class: "mech" }, { cover: true, defending: true, distance: 1 }), ["cover", "defending"], 6],
  [duel({ class: "sniper" }, {}, { cover: true, extra: -1 }), [], 5],
  [duel({ class: "gunslinger" }, {}, { distance: 6 }), ["close-shot"], 3],
  [duel({ class: "gunslinger" }, {}, { distance: 7 }), [], 4],
])("the engine finds the modifiers of question %#", (question, names, needs) => {
  expect(allowed(stage(question).attack)).toMatchObject({
    needs,
    modifiers: names.map((name) => ({ name })),
  });
});

test.each([
  [duel({ class: "warrior" }, {}), "cannot-shoot"],
  [duel({}, {}, { defending: true }), "cannot-defend"],
])("an attack that the rules refuse has no odds: %#", (question, code) => {
  expect(stage(question).attack).toMatchObject({ ok: false, refusal: { code } });
  expect(oddsByFate(question)).toEqual([]);
});
