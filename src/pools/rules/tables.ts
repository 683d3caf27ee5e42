import { TRAIT_DICE, type TraitDie } from "./notation";

/** Some D6s, each with the same modifier. A pool of none has no dice. */
export interface Pool {
  readonly dice: number;
  readonly modifier: number;
}

/** A place in the Attack or the Defense table. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

export const MAX_DICE = 50;

/** P1 */
export function poolAtStep(step: number): Pool {
  if (step <= 0) return { dice: 0, modifier: 0 };
  const rung = Math.ceil(step / 2);
  return { dice: Math.max(1, rung - 2), modifier: Math.min(0, rung - 3) };
}

export function poolAt({ row, column }: Cell): Pool {
  return poolAtStep(row + column);
}

/** The first `count` different pools, from none upwards. */
export function poolLadder(count: number): Pool[] {
  return Array.from({ length: count }, (_, rung) => poolAtStep(2 * rung));
}

/** P2: for a maximum damage or a Toughness. */
export function columnOf(value: number): number {
  return value < 12 ? Math.max(0, Math.floor(value / 2) - 1) : 5 + Math.ceil((value - 12) / 4);
}

/** P3: only a bonus on a d12 counts. */
export function modifierCounts({ sides, modifier }: TraitDie): boolean {
  return modifier === 0 || (sides === 12 && modifier > 0);
}

/** P3 */
export function skillRow(skill: TraitDie | "unskilled"): number {
  if (skill === "unskilled") return 0;
  return TRAIT_DICE.indexOf(skill.sides) + 1 + (modifierCounts(skill) ? Math.ceil(skill.modifier / 4) : 0);
}

/** P4 */
export function parryRow(parry: number): number {
  return Math.max(0, parry);
}

/** P6: the skill of an attack that needs no roll. */
export function skillFromDamage(maximum: number): TraitDie {
  const sides = TRAIT_DICE.find((die) => die >= maximum);
  return sides ? { sides, modifier: 0 } : { sides: 12, modifier: maximum - 12 };
}
