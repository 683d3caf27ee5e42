import { valueOf } from "./die";
import type { Options } from "./options";
import type { Attack, Die } from "./state";

/** The roll needed to hit, from the two fighters' remaining Might (M26). */
export function targetNumber(attacker: number, target: number): number {
  if (attacker > target * 2) return 2;
  if (attacker > target) return 3;
  if (attacker === target) return 4;
  return attacker * 2 >= target ? 5 : 6;
}

/** M26. */
export function isHit(die: Die, needs: number): boolean {
  return die.face === 6 || (die.face !== 1 && valueOf(die) >= needs);
}

export const CRITICAL_SIXES = 2;

export interface Damage {
  readonly hits: number;
  readonly critical: boolean;
  readonly mightLeft: number;
}

/** M32 and M35. */
export function damageFrom(might: number, hits: number, sixes: number, options: Options): Damage {
  if (hits === 0) return { hits, critical: false, mightLeft: might };
  const left = Math.max(0, Math.min(Math.floor(might / 2), might - hits));
  const critical = options.criticals && sixes >= CRITICAL_SIXES;
  return { hits, critical, mightLeft: critical ? Math.floor(left / 2) : left };
}

export function sixesIn(dice: readonly Die[]): number {
  return dice.filter((die) => die.face === 6).length;
}

export function damageOf(attack: Attack, dice: readonly Die[], options: Options): Damage {
  const hits = dice.filter((die) => isHit(die, attack.needs)).length;
  return damageFrom(attack.targetMight, hits, sixesIn(dice), options);
}
