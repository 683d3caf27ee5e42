// The house rules that a warband carries.
import { omit } from "es-toolkit";
import { isFields, type Fields } from "../../base/files/format";
import { withOptionsFilled } from "../../base/files/options";
import { DEFAULT_OPTIONS, type HouseRules, type Options } from "../rules/options";
import type { Warband } from "../rules/warband";
import { olderOptions } from "./setup";

/** Null for the author's. */
export function rulesOf({ rules }: Warband): HouseRules | null {
  return rules ? withOptionsFilled(rules, olderOptions) : null;
}

/** What judges it outside a game. */
export function optionsFor(warband: Warband): Options {
  return rulesOf(warband)?.options ?? DEFAULT_OPTIONS;
}

/** Its fighters stay as they are, even those of a class that these rules lack. */
export function builtFor(warband: Warband, rules: HouseRules | null, rulesId?: string): Warband {
  return {
    ...omit(warband, ["rules", "rulesId"]),
    ...(rules && { rules: { name: rules.name, options: rules.options } }),
    ...(rules && rulesId !== undefined && { rulesId }),
  };
}

function withClassId(fighter: unknown): unknown {
  return isFields(fighter) && typeof fighter.class === "string"
    ? { ...fighter, class: fighter.class.trim().toLowerCase() }
    : fighter;
}

/** An unchecked warband, with the options that its rules lack, and its classes in lower case as every id is. */
export function filledWarband(stored: Fields): Fields {
  const { fighters, rules } = stored;
  return {
    ...stored,
    ...(Array.isArray(fighters) && { fighters: fighters.map(withClassId) }),
    ...(rules !== undefined && { rules: withOptionsFilled(rules, olderOptions) }),
  };
}
