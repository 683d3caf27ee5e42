// Reads stats as Savage Worlds players write them. A refusal here is a sentence, not a code,
// because the form and the file readers must say the same thing, and `files` can't import `words`.
import { ok, refuse, type Result } from "../../base/core/result";
import { trimmed, type Field } from "./trimmings";

export type Reading<T> = Result<T, string>;

/** A trait's die, such as d12+2. */
export interface TraitDie {
  readonly sides: number;
  readonly modifier: number;
}

type Skill = TraitDie | "unskilled" | "no-roll";

interface Damage {
  readonly addsStrength: boolean;
  /** The dice at their highest faces, with any flat modifier, but without Strength. */
  readonly highest: number;
  readonly piercing: number;
}

export interface Toughness {
  /** Includes the armour, as in a stat block. */
  readonly total: number;
  readonly armour: number;
}

export const TRAIT_DICE: readonly number[] = [4, 6, 8, 10, 12];
const DAMAGE_DICE = [2, 3, ...TRAIT_DICE, 20];
export const LONGEST = 200;

function tidy(text: string): string {
  return text
    .toLowerCase()
    .replace(/ ?([+(),;-]) ?/g, "$1")
    .trim()
    .replace(/\.$/, "");
}

/** Gives a reader tidy text, and words its failure to make anything of it. */
function reader<T>(
  field: Field,
  what: string,
  examples: string,
  read: (text: string) => Reading<T> | null,
): (typed: string) => Reading<T> {
  return (typed) => {
    if (typed.length > LONGEST) return refuse(`That is too long for the ${what}. Write it like ${examples}.`);
    const text = tidy(trimmed(field, typed).value);
    if (text === "") return refuse(`Enter the ${what}, such as ${examples}.`);
    return read(text) ?? refuse(`Can't read “${typed.trim()}” as the ${what}. Write it like ${examples}.`);
  };
}

/** Says what was typed beside the value and does not count, if anything was. */
export function noticeOf(field: Field, typed: string): string | null {
  if (typed.length > LONGEST) return null;
  const { value, leftOut } = trimmed(field, typed);
  if (leftOut.length === 0) return null;
  return `Read as ${value}, leaving out ${leftOut.map((piece) => `“${piece}”`).join(" and ")}.`;
}

function traitDie(text: string): Reading<TraitDie> | null {
  const [, count, sides, modifier = "0"] = /^(\d*)d(\d+)([+-]\d+)?$/.exec(text) ?? [];
  if (sides === undefined) return null;
  if (count && Number(count) !== 1) return refuse("A trait is a single die, such as d8 or d12+2.");
  if (!TRAIT_DICE.includes(Number(sides)))
    return refuse(`A trait can't be d${sides}. Use d4, d6, d8, d10 or d12, and then d12+1 and so on.`);
  return ok({ sides: Number(sides), modifier: Number(modifier) });
}

export const readStrength = reader("strength", "Strength", "d8 or d12+2", traitDie);

export const readSkill = reader<Skill>("skill", "skill", "d8, d12+2, unskilled or no roll", (text) => {
  if (/^(?:unskilled|untrained)$/.test(text)) return ok("unskilled");
  if (/^(?:no[ -]?roll|auto|automatic)$/.test(text)) return ok("no-roll");
  const die = traitDie(text);
  return die?.ok && die.value.sides === 4 && die.value.modifier === -2 ? ok("unskilled") : die;
});

export const readDamage = reader<Damage>("damage", "damage", "Str+d4 or 2d6+1", (text) => {
  const [, sum = "", piercing = "0"] = /^(.*?)(?:[ ,;(]ap ?(\d+)\)?)?$/.exec(text) ?? [];
  let addsStrength = false;
  let highest = 0;
  for (const term of sum.split(/(?=[+-])/)) {
    const [, sign, strength, count, sides = "", flat] =
      /^([+-]?)(?:(str|strength)|(\d*)d(\d+)|(\d+))$/.exec(term) ?? [];
    if (sign === undefined) return null;
    if (flat !== undefined) highest += Number(sign + flat);
    else if (sign === "-")
      return refuse("Only a number can be taken off damage. For a range, enter one roll.");
    else if (strength && addsStrength) return refuse("Strength is added to damage only once.");
    else if (strength) addsStrength = true;
    else if (!DAMAGE_DICE.includes(Number(sides)))
      return refuse(`Damage isn't rolled on a d${sides}. Write it like 2d6+1.`);
    else if (count && Number(count) === 0) return refuse("Roll at least one die, as in 1d6.");
    else highest += Number(count || 1) * Number(sides);
  }
  return ok({ addsStrength, highest, piercing: Number(piercing) });
});

/** A bracket, as in "7 (1)", is the part of the total that comes from a shield or weapon. */
export const readParry = reader("parry", "Parry", "5", (text) => {
  const [, total] = /^(-?\d+)(?:\([+-]?\d+\))?$/.exec(text) ?? [];
  return total === undefined ? null : ok(Number(total));
});

export const readToughness = reader<Toughness>("toughness", "Toughness", "8 or 11 (3)", (text) => {
  const [, total, armour = "0"] = /^(\d+)(?:\(\+?(\d+)\))?$/.exec(text) ?? [];
  if (total === undefined) return null;
  if (Number(armour) > Number(total))
    return refuse("The armour in brackets is part of the Toughness, so it can't be the larger number.");
  return ok({ total: Number(total), armour: Number(armour) });
});
