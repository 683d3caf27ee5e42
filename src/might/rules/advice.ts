import { FACES } from "../../base/core/dice";
import { opponent, SIDES } from "../../base/core/side";
import { damageFrom, damageOf, isHit, sixesIn } from "./attack-table";
import type { Spend } from "./command";
import { valueOf } from "./die";
import { planSpend } from "./fate";
import { rollsOf } from "./odds";
import type { Options } from "./options";
import { leaderOf } from "./roll-off";
import type { Die, State, StepOf } from "./state";

/** Fate that changes the result of the open roll: for certain, unless it has a reroll. */
export type Advice = readonly Spend[];

export function isCertain(advice: Advice): boolean {
  return advice.every((spend) => spend.kind === "raise");
}

/** The cheapest spends that could change the result, at the best odds for that price; then the cheapest that would. */
export function adviceFor(state: State): Advice[] {
  const { step } = state;
  if (step.kind === "roll-off") return cheapestOf(rollOffPlans(state, step), state.fate[step.chooser]);
  if (step.kind !== "attack-roll") return [];
  const likeliestFirst = attackPlans(state, step)
    .map((plan) => ({ plan, chance: chanceOf(plan, state) }))
    .sort((one, other) => other.chance - one.chance)
    .map(({ plan }) => plan);
  return cheapestOf(likeliestFirst, state.fate[step.side]);
}

/** Which spends are worth a pause: any that could change the result, or only one Fate that is sure to. */
export type Asking = "useful" | "sure";

export function isWorthAsking(state: State, asking: Asking): boolean {
  return adviceFor(state).some((advice) => asking === "useful" || (advice.length === 1 && isCertain(advice)));
}

/** The cheapest certain plan, after any gamble that is cheaper still. The earlier plan wins a tie. */
export function cheapestOf(all: readonly Advice[], budget: number): Advice[] {
  const plans = all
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

/** Each Might below the roll's own that the advice could leave the target with, and how likely that is. */
export function gainsFrom(
  advice: Advice,
  { attack, dice }: StepOf<"attack-roll">,
  options: Options,
): { readonly mightLeft: number; readonly chance: number }[] {
  const rerolled = advice.filter(({ kind }) => kind === "reroll").map(({ die }) => die);
  const kept = atBest(dice, advice).filter((_, index) => !rerolled.includes(index));
  const { hits } = damageOf(attack, kept, options);
  const asRolled = damageOf(attack, dice, options).mightLeft;
  return rollsOf(attack.needs, rerolled.length, options)
    .map((roll) => ({
      mightLeft: damageFrom(attack.targetMight, hits + roll.hits, sixesIn(kept) + roll.sixes, options)
        .mightLeft,
      chance: roll.chance,
    }))
    .filter(({ mightLeft }) => mightLeft < asRolled);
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
  return gainsFrom(advice, step, options).reduce((sum, { chance }) => sum + chance, 0);
}

/** How Fate could improve a die of an attack. A way that is closed is empty. */
interface Mend {
  readonly die: Die;
  readonly miss: boolean;
  readonly raise: Advice;
  readonly reroll: Advice;
}

/** For each die that is not a 6 already, lowest first. */
export function mendsOf(state: State, { attack, dice }: StepOf<"attack-roll">): Mend[] {
  return dice
    .map((die, index) => ({
      die,
      miss: !isHit(die, attack.needs),
      raise: may(state, "raise", index) ? raises(index, attack.needs - valueOf(die)) : [],
      reroll: may(state, "reroll", index) ? [{ kind: "reroll", die: index } as const] : [],
    }))
    .filter(({ die }) => die.face !== 6)
    .sort((one, other) => valueOf(one.die) - valueOf(other.die));
}

/** Mends one die after another, cheapest first, until the result could change. Empty if it never does. */
export function untilChanged(
  mends: readonly Advice[],
  { attack, dice }: StepOf<"attack-roll">,
  options: Options,
): Advice {
  const asRolled = damageOf(attack, dice, options).mightLeft;
  const plan: Spend[] = [];
  for (const mend of mends.filter((each) => each.length > 0).sort((a, b) => a.length - b.length)) {
    plan.push(...mend);
    if (damageOf(attack, atBest(dice, plan), options).mightLeft < asRolled) return plan;
  }
  return [];
}

/**
 * A plan for each number of rerolls, which go to the dice that are dearest to raise.
 * Rerolls come first, so that the raises are saved if they fail.
 */
function attackPlans(state: State, step: StepOf<"attack-roll">): Advice[] {
  const mends = mendsOf(state, step);
  // A natural 1 can't be raised at any price.
  const rerollable = mends
    .filter(({ reroll }) => reroll.length > 0)
    .sort((one, other) => Number(other.die.face === 1) - Number(one.die.face === 1));
  return Array.from({ length: rerollable.length + 1 }, (_, number) => {
    const rerolled = rerollable.slice(0, number);
    const raised = mends.filter((mend) => mend.miss && !rerolled.includes(mend));
    const ways = [...rerolled.map(({ reroll }) => reroll), ...raised.map(({ raise }) => raise)];
    return untilChanged(ways, step, state.options);
  });
}
