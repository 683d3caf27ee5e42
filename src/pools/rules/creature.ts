import { ok, refuse, type Result } from "../../base/core/result";
import {
  readDamage,
  readParry,
  readSkill,
  readStrength,
  readToughness,
  type Reading,
  type Toughness,
  type TraitDie,
} from "./notation";
import {
  columnOf,
  MAX_DICE,
  parryRow,
  poolAt,
  skillFromDamage,
  skillRow,
  type Cell,
  type Pool,
} from "./tables";
import type { Field } from "./trimmings";

export interface CreatureAttack {
  readonly name: string;
  /** Such as "d12+2", "Fighting d8", "unskilled" or "no roll". */
  readonly skill: string;
  /** Such as "Str+d4" or "2d6+1". */
  readonly damage: string;
}

/** Every stat is kept as it was typed, so even a draft with a mistake in it can be saved. */
export interface Creature {
  readonly name: string;
  /** May be empty, unless an attack adds Strength. */
  readonly strength: string;
  readonly parry: string;
  /** Such as "8" or "11 (3)". */
  readonly toughness: string;
  readonly attacks: readonly CreatureAttack[];
}

export const MAX_ATTACKS = 12;

export interface Fault {
  readonly field: Field;
  readonly message: string;
}

export interface AttackPool extends Cell {
  readonly pool: Pool;
  /** For an attack with no roll, the skill that its damage stands for. */
  readonly skill: TraitDie | "unskilled";
  readonly rolled: boolean;
  readonly maximum: number;
  readonly piercing: number;
}

export interface DefensePool extends Cell {
  readonly pool: Pool;
  readonly parry: number;
  readonly toughness: Toughness;
}

function faultIn(field: Fault["field"], reading: Reading<unknown> | null): Fault[] {
  return !reading || reading.ok ? [] : [{ field, message: reading.refusal }];
}

/** Blames whichever of the two fields adds more. */
function oversize(cell: Cell, rowField: Fault["field"], columnField: Fault["field"]): Fault | null {
  const { dice } = poolAt(cell);
  if (dice <= MAX_DICE) return null;
  const size = dice < 10_000 ? `${dice} dice` : "thousands of dice";
  return {
    field: cell.row > cell.column ? rowField : columnField,
    message: `That makes a pool of ${size}. The most is ${MAX_DICE}.`,
  };
}

/** P3, P5 and P6. Strength is read only if the damage adds it. */
export function attackPool(
  attack: Pick<CreatureAttack, "skill" | "damage">,
  typedStrength: string,
): Result<AttackPool, Fault[]> {
  const given = readSkill(attack.skill);
  const damage = readDamage(attack.damage);
  const strength = damage.ok && damage.value.addsStrength ? readStrength(typedStrength) : null;
  if (!given.ok || !damage.ok || strength?.ok === false)
    return refuse([
      ...faultIn("skill", given),
      ...faultIn("damage", damage),
      ...faultIn("strength", strength),
    ]);
  const { highest, piercing } = damage.value;
  const might = strength ? strength.value.sides + strength.value.modifier : 0;
  const maximum = Math.max(0, highest + might);
  const rolled = given.value !== "no-roll";
  const skill = given.value === "no-roll" ? skillFromDamage(maximum) : given.value;
  const cell = { row: skillRow(skill), column: columnOf(maximum) };
  const source = might > highest ? "strength" : "damage";
  const fault = oversize(cell, rolled ? "skill" : source, source);
  return fault ? refuse([fault]) : ok({ ...cell, pool: poolAt(cell), skill, rolled, maximum, piercing });
}

/** P2 and P4. */
export function defensePool(creature: Pick<Creature, "parry" | "toughness">): Result<DefensePool, Fault[]> {
  const parry = readParry(creature.parry);
  const toughness = readToughness(creature.toughness);
  if (!parry.ok || !toughness.ok)
    return refuse([...faultIn("parry", parry), ...faultIn("toughness", toughness)]);
  const cell = { row: parryRow(parry.value), column: columnOf(toughness.value.total) };
  const fault = oversize(cell, "parry", "toughness");
  if (fault) return refuse([fault]);
  return ok({ ...cell, pool: poolAt(cell), parry: parry.value, toughness: toughness.value });
}

interface CreatureFault extends Fault {
  /** The attack's index for a skill or damage, and otherwise null. */
  readonly attack: number | null;
}

/** All that keeps a creature from converting, with one fault at most for each field. */
export function faultsOf(creature: Creature): CreatureFault[] {
  const { strength, attacks } = creature;
  const defense = defensePool(creature);
  const own = [
    ...faultIn("strength", strength.trim() === "" ? null : readStrength(strength)),
    ...(defense.ok ? [] : defense.refusal),
  ];
  const all: CreatureFault[] = [
    ...own.map((fault) => ({ ...fault, attack: null })),
    ...attacks.flatMap((attack, index) => {
      const pool = attackPool(attack, strength);
      if (pool.ok) return [];
      return pool.refusal.map((fault) => ({ ...fault, attack: fault.field === "strength" ? null : index }));
    }),
  ];
  const firstAtStrength = all.find(({ field }) => field === "strength");
  return all.filter((fault) => fault.field !== "strength" || fault === firstAtStrength);
}
