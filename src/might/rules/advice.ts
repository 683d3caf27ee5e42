import { FACES } from "../../base/core/dice";
import { opponent, SIDES } from "../../base/core/side";
import { CRITICAL_SIXES, damageFrom, damageOf, isHit, sixesIn } from "./attack-table";
import type { Spend } from "./command";
import { valueOf } from "./die";
import { planSpend } from "./fate";
import { rollsOf } from "./odds";
import { leaderOf } from "./roll-off";
import type { Die, State, StepOf } from "./state";

/** Fate that changes the result of the open roll: for certain, unless it has a reroll. */
export type Advice = readonly Spend[];

export function isCertain(advice: Advice): boolean {
  return advice.every((spend) => spend.kind === "raise");
}

/** The cheapest spends that would or could change the result, at most one of each, cheapest first. */
export function adviceFor(state: State): Advice[] {
  const { step } = state;
  if (step.kind !== "attack-roll" && step.kind !== "roll-off") return [];
  const budget = state.fate[step.kind === "roll-off" ? step.chooser : step.side];
  const plans = (step.kind === "roll-off" ? rollOffPlans(state, step) : attackPlans(state, step))
    .filter((plan) => plan.length > 0 && plan.length <= budget)
    .sort((one, other) => one.length - other.length);
  const certain = plans.find(isCertain);
  const gamble = plans.find((plan) => !isCertain(plan) && plan.length < (certain?.length ?? Infinity));
  return [gamble, certain].filter((plan) => plan !== undefined);
}

function raises(die: number, count: number): Spend[] {
  return Array.from({ length: Math.max(0, count) }, () => ({ kind: "raise", die }));
}

function may(state: State, kind: Spend["kind"], die: number): boolean {
  return planSpend(state, { kind, die }).ok;
}

/** Drawing level is already a change for a side that is behind, since a tie is rolled again. */
function rollOffPlans(state: State, { dice, chooser }: StepOf<"roll-off">): Advice[] {
  const die = SIDES.indexOf(chooser);
  const theirs = valueOf(dice[opponent(chooser)]);
  const plans = [raises(die, Math.max(1, theirs - valueOf(dice[chooser])))];
  if (may(state, "reroll", die)) plans.push([{ kind: "reroll", die }, ...raises(die, theirs - 6)]);
  return plans;
}

const SIX: Die = { face: 6, raises: 0, rerolled: true };

/** The dice after these spends, if every reroll came up 6. */
export function atBest(dice: readonly Die[], advice: Advice): Die[] {
  return dice.map((before, index) =>
    advice
      .filter((spend) => spend.die === index)
      .reduce((die, { kind }) => (kind === "reroll" ? SIX : { ...die, raises: die.raises + 1 }), before),
  );
}

/** The chance that following the advice changes the result. */
export function chanceOf(advice: Advice, { step, options }: State): number {
  if (isCertain(advice)) return 1;
  if (step.kind === "roll-off") {
    const theirs = valueOf(step.dice[opponent(step.chooser)]);
    const needed = leaderOf(step.dice) ? theirs : theirs + 1;
    return FACES.filter((face) => face + advice.length - 1 >= needed).length / FACES.length;
  }
  if (step.kind !== "attack-roll") return 0;
  const { attack, dice } = step;
  const rerolled = advice.filter(({ kind }) => kind === "reroll").map(({ die }) => die);
  const kept = atBest(dice, advice).filter((_, index) => !rerolled.includes(index));
  const { hits } = damageOf(attack, kept, options);
  const asRolled = damageOf(attack, dice, options).mightLeft;
  return rollsOf(attack.needs, rerolled.length)
    .filter(
      (roll) =>
        damageFrom(attack.targetMight, hits + roll.hits, sixesIn(kept) + roll.sixes, options).mightLeft <
        asRolled,
    )
    .reduce((sum, { chance }) => sum + chance, 0);
}

function attackPlans(state: State, { attack, dice }: StepOf<"attack-roll">): Advice[] {
  const mightAfter = (advice: Advice): number =>
    damageOf(attack, atBest(dice, advice), state.options).mightLeft;
  const asRolled = mightAfter([]);

  /** Mends one die after another, cheapest first, until the result changes. */
  function mend(mends: readonly Advice[]): Advice {
    const plan: Spend[] = [];
    for (const one of mends.filter((each) => each.length > 0).sort((a, b) => a.length - b.length)) {
      plan.push(...one);
      if (mightAfter(plan) < asRolled) return plan;
    }
    return [];
  }

  const choices = dice
    .map((die, index) => ({
      die,
      miss: !isHit(die, attack.needs),
      raise: may(state, "raise", index) ? raises(index, attack.needs - valueOf(die)) : [],
      reroll: may(state, "reroll", index) ? [{ kind: "reroll", die: index } as const] : [],
    }))
    .sort((one, other) => valueOf(one.die) - valueOf(other.die));
  const misses = choices.filter(({ miss }) => miss);
  const forSixes = choices.filter(({ die, reroll }) => die.face !== 6 && reroll.length > 0);
  return [
    mend(misses.map(({ raise }) => raise)),
    mend(misses.map(({ raise, reroll }) => (raise.length === 1 || reroll.length === 0 ? raise : reroll))),
    mend(forSixes.slice(0, Math.max(0, CRITICAL_SIXES - sixesIn(dice))).map(({ reroll }) => reroll)),
  ];
}
