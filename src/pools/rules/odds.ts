import { FACES } from "../../base/core/dice";
import { ACE, netSuccesses, successesOf } from "./clash";
import type { Pool } from "./tables";

/** The chance of each number of successes, from 0 up. */
type Distribution = readonly number[];

interface ClashOdds {
  readonly net: Distribution;
  /** Of at least one net success. */
  readonly chance: number;
  /** Of the net successes, zeros included. */
  readonly mean: number;
}

/** Aces never end, so tails are cut where they are too small to show in a double's sum. */
const NEGLIGIBLE = 1e-20;

function add(chances: number[], at: number, chance: number): void {
  while (chances.length <= at) chances.push(0);
  chances[at] = (chances[at] ?? 0) + chance;
}

function dieOdds(modifier: number): Distribution {
  const chances: number[] = [];
  for (let aces = 0, chance = 1 / FACES.length; chance > NEGLIGIBLE; aces++, chance /= FACES.length)
    for (const face of FACES)
      if (face !== ACE) add(chances, successesOf(aces * ACE + face + modifier), chance);
  return chances;
}

function convolve(
  one: Distribution,
  other: Distribution,
  join: (a: number, b: number) => number,
): Distribution {
  const chances: number[] = [];
  one.forEach((p, a) => other.forEach((q, b) => add(chances, join(a, b), p * q)));
  while ((chances.at(-1) ?? 1) < NEGLIGIBLE) chances.pop();
  return chances;
}

export function poolOdds({ dice, modifier }: Pool): Distribution {
  const die = dieOdds(modifier);
  let chances: Distribution = [1];
  for (let n = 0; n < dice; n++) chances = convolve(chances, die, (a, b) => a + b);
  return chances;
}

export function meanOf(chances: Distribution): number {
  return chances.reduce((sum, chance, successes) => sum + chance * successes, 0);
}

export function atLeast(chances: Distribution, successes: number): number {
  return chances.slice(successes).reduce((sum, chance) => sum + chance, 0);
}

export function clashOdds(attack: Pool, defense: Pool): ClashOdds {
  const net = convolve(poolOdds(attack), poolOdds(defense), netSuccesses);
  // Any die can fail, so rounding must never make a success look certain.
  return { net, chance: Math.min(atLeast(net, 1), 1 - Number.EPSILON), mean: meanOf(net) };
}
