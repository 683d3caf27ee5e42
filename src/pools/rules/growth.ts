import type { TraitDie } from "./notation";
import { clashOdds, meanOf, poolOdds } from "./odds";
import { columnOf, parryRow, poolAt, skillFromDamage, skillRow, type Pool } from "./tables";

/** Which traits grow: all three, Fighting alone, or Strength and Vigor alone. */
export type Growing = "all" | "fighting" | "body";

interface Stage {
  readonly die: TraitDie;
  readonly attack: Pool;
  readonly defense: Pool;
  /** Mean successes. */
  readonly attackMean: number;
  readonly defenseMean: number;
  /** Of at least one net success against its twin. */
  readonly chance: number;
}

/** Each trait at its highest roll: d4 to d12, and then d12+4 to d12+20. */
const SIZES = [4, 6, 8, 10, 12, 16, 20, 24, 28, 32];
const STEADY_SIZE = 8;
const WEAPON = 6;

/** Savage Worlds derives Parry from Fighting, and Toughness from Vigor, in this way. */
function derived(size: number): number {
  return 2 + Math.floor(size / 2);
}

/** A creature with a Str+d6 weapon and no armour or Size. Whatever doesn't grow stays at d8. */
export function growthOf(growing: Growing): Stage[] {
  return SIZES.map((size) => {
    const fighting = growing === "body" ? STEADY_SIZE : size;
    const body = growing === "fighting" ? STEADY_SIZE : size;
    const attack = poolAt({ row: skillRow(skillFromDamage(fighting)), column: columnOf(body + WEAPON) });
    const defense = poolAt({ row: parryRow(derived(fighting)), column: columnOf(derived(body)) });
    return {
      die: skillFromDamage(size),
      attack,
      defense,
      attackMean: meanOf(poolOdds(attack)),
      defenseMean: meanOf(poolOdds(defense)),
      chance: clashOdds(attack, defense).chance,
    };
  });
}
