import type { Dice } from "../../base/core/dice";
import type { Pool } from "./tables";

export const ACE = 6;
const SUCCESS = 4;

export interface RolledDie {
  /** Every face but the last is an ace. */
  readonly faces: readonly number[];
  /** With the pool's modifier. */
  readonly total: number;
  /** The first is the success, and the rest are raises. */
  readonly successes: number;
}

export interface PoolRoll {
  readonly pool: Pool;
  readonly dice: readonly RolledDie[];
  readonly successes: number;
}

export interface Clash {
  readonly attack: PoolRoll;
  readonly defense: PoolRoll;
  readonly net: number;
}

/** P7 */
export function successesOf(total: number): number {
  return Math.max(0, Math.floor(total / SUCCESS));
}

/** P8 */
export function netSuccesses(attack: number, defense: number): number {
  return Math.max(0, attack - defense);
}

function rollDie(modifier: number, roll: Dice): RolledDie {
  const faces = [roll()];
  while (faces.at(-1) === ACE) faces.push(roll());
  const total = faces.reduce((sum, face) => sum + face, modifier);
  return { faces, total, successes: successesOf(total) };
}

export function rollPool(pool: Pool, roll: Dice): PoolRoll {
  const dice = Array.from({ length: pool.dice }, () => rollDie(pool.modifier, roll));
  return { pool, dice, successes: dice.reduce((sum, die) => sum + die.successes, 0) };
}

export function rollClash(attackPool: Pool, defensePool: Pool, roll: Dice): Clash {
  const attack = rollPool(attackPool, roll);
  const defense = rollPool(defensePool, roll);
  return { attack, defense, net: netSuccesses(attack.successes, defense.successes) };
}
