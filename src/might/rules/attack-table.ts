import { valueOf } from "./die";
import type { Options } from "./options";
import type { Attack, Die } from "./state";

/** The row of the attack table, from the two fighters' remaining Might (M26). */
export function tableRow(attacker: number, target: number): 0 | 1 | 2 | 3 | 4 {
  if (attacker > target * 2) return 4;
  if (attacker > target) return 3;
  if (attacker === target) return 2;
  return attacker * 2 >= target ? 1 : 0;
}

/** The roll needed to hit (M26, H3). */
export function targetNumber(attacker: number, target: number, { needs }: Options): number {
  return needs[tableRow(attacker, target)];
}

/** M26. */
export function isHit(die: Die, needs: number): boolean {
  return die.face === 6 || (die.face !== 1 && valueOf(die) >= needs);
}

export interface Damage {
  /** The dice that hit, each counted once. */
  readonly hits: number;
  readonly critical: boolean;
  readonly mightLeft: number;
}

export function isCritical(sixes: number, { criticals, criticalSixes }: Options): boolean {
  return criticals && sixes >= criticalSixes;
}

/** So many natural 6s can do all that any more would (H6). */
export function mostSixes({ criticals, criticalSixes, criticalEffect }: Options): number {
  return criticals && criticalEffect === "extraHits" ? Infinity : criticalSixes;
}

/** The hits from which H5 works. */
export function hitsCounted(hits: number, sixes: number, options: Options): number {
  return isCritical(sixes, options) && options.criticalEffect === "extraHits" ? hits + sixes : hits;
}

/** The Might left by so many hits, before a critical halves or kills (M32, H5). */
export function mightAfter(might: number, hits: number, { mightPerHit, hitsToHalve }: Options): number {
  const left = Math.max(0, might - hits * mightPerHit);
  return hitsToHalve !== null && hits >= hitsToHalve ? Math.min(Math.floor(might / 2), left) : left;
}

/** M32 and M35, H5 and H6. */
export function damageFrom(might: number, hits: number, sixes: number, options: Options): Damage {
  const left = mightAfter(might, hitsCounted(hits, sixes, options), options);
  const critical = isCritical(sixes, options);
  if (!critical || options.criticalEffect === "extraHits") return { hits, critical, mightLeft: left };
  return { hits, critical, mightLeft: options.criticalEffect === "kill" ? 0 : Math.floor(left / 2) };
}

export function sixesIn(dice: readonly Die[]): number {
  return dice.filter((die) => die.face === 6).length;
}

export function damageOf(attack: Attack, dice: readonly Die[], options: Options): Damage {
  const hits = dice.filter((die) => isHit(die, attack.needs)).length;
  return damageFrom(attack.targetMight, hits, sixesIn(dice), options);
}
