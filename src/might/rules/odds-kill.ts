// How long a kill takes when the same attack is made once a round, without Fate.
import { sum } from "es-toolkit";
import { FACES } from "../../base/core/dice";
import { must } from "../../base/core/result";
import { rolled } from "./die";
import { oddsFrom, oddsOf, type Odds } from "./odds";
import { attackFor, diceOf, stage, type Question } from "./odds-question";
import { regenerated } from "./round";

export interface KillOdds {
  /** Of the first attack alone. */
  readonly first: Odds;
  /** The chance that the target is dead after one attack, after two, and so on. */
  readonly deadBy: readonly number[];
  /** The average number that a kill takes. Infinity if no roll can outpace its regeneration. */
  readonly attacks: number;
}

/** By the target's Might. */
type Chances = Map<number, number>;

function add(chances: Chances, might: number, chance: number): void {
  chances.set(might, (chances.get(might) ?? 0) + chance);
}

/** `deadBy` has so many rounds. Null if the rules refuse the attack. */
export function killOdds(question: Question, rounds: number): KillOdds | null {
  const { state, attack } = stage(question);
  if (!attack.ok) return null;
  const target = must(state.fighters.at(-1), "target");
  const dice = FACES.map(rolled).map(diceOf(question));

  function struck(might: number): Chances {
    const fighters = { ...question.fighters, B: { ...question.fighters.B, might } };
    const plan = attackFor({ ...question, fighters });
    if (!plan.ok) throw new Error("A wound made the attack illegal");
    const chances: Chances = new Map();
    for (const count of dice)
      for (const left of oddsOf(plan.value, count, state.options).outcomes)
        add(chances, left.might, left.chance / dice.length);
    return chances;
  }

  const steps = new Map<number, Chances>();
  const reached = new Set([target.might]);
  for (const might of reached) {
    const step: Chances = new Map();
    for (const [left, chance] of struck(might)) add(step, regenerated(target, left), chance);
    steps.set(might, step);
    for (const next of step.keys()) if (next > 0) reached.add(next);
  }
  return {
    first: oddsFrom(struck(target.might), target.might),
    deadBy: deadBy(steps, target.might, rounds),
    attacks: meanAttacks(steps, target.might),
  };
}

function deadBy(steps: ReadonlyMap<number, Chances>, start: number, rounds: number): number[] {
  let now: Chances = new Map([[start, 1]]);
  return Array.from({ length: rounds }, () => {
    const next: Chances = new Map();
    for (const [might, here] of now)
      for (const [left, chance] of steps.get(might) ?? [[0, 1]]) add(next, left, here * chance);
    now = next;
    return oddsFrom(now, start).kill;
  });
}

/** Folds each Might into those that lead to it, the first last. Nothing is subtracted, so long odds stay exact. */
function meanAttacks(steps: ReadonlyMap<number, Chances>, start: number): number {
  const rows = [...steps]
    .map(([might, step]) => ({ might, step: new Map(step), attacks: 1 }))
    .sort((one, other) => Number(other.might === start) - Number(one.might === start));
  for (;;) {
    const { might, step, attacks } = must(rows.pop(), "Might");
    step.delete(might);
    const leaving = sum([...step.values()]);
    if (leaving === 0 || rows.length === 0) return attacks / leaving;
    for (const row of rows) {
      const visits = (row.step.get(might) ?? 0) / leaving;
      if (!row.step.delete(might)) continue;
      row.attacks += visits * attacks;
      for (const [next, chance] of step) add(row.step, next, visits * chance);
    }
  }
}
