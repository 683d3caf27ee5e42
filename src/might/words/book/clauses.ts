// What the book and the quick reference both say, and options can change.
import { count } from "../../../base/words/numbers";
import { classesOf, type Ability, type Profile } from "../../rules/classes";
import type { Options } from "../../rules/options";
import { classesWith } from "../classes";

const LONGEST_LIST = 44;

export function anyClass(options: Options, test: (profile: Profile) => boolean): boolean {
  return [...classesOf(options).values()].some(test);
}

/** "Berserkers and Monsters", unless the names are too long for a sentence, or might be read as citing a rule. */
export function holders(ability: Ability, options: Options): string {
  const names = classesWith(ability, options);
  return names === "" || names.length > LONGEST_LIST || names.includes("(")
    ? "classes with the ability"
    : names;
}

/** Follows "an attack with". */
export function sixesNeeded({ criticalSixes }: Options): string {
  return `${criticalSixes} or more natural 6s`;
}

/** Follows "an attack". */
export function criticalDoes({ criticalEffect }: Options): string {
  return {
    halve: "does its usual damage, and then halves the target's Might again, rounding down",
    extraHits: "counts each natural 6 as two hits",
    kill: "kills its target",
  }[criticalEffect];
}

export function furyApplies({ fury }: Options): string {
  return { charge: "on a charge", melee: "in any melee", always: "on every attack" }[fury];
}

export function whoPicksEdge({ edgePick }: Options): string {
  return edgePick === "lastShrine"
    ? "Whoever placed the last shrine"
    : "Whoever did not place the last shrine";
}

export function basicShare({ minBasicPercent }: Options): string {
  return minBasicPercent === 50 ? "half" : `${minBasicPercent}%`;
}

/** Follows "its Might". */
export function surcharges(options: Options): string {
  const all = options.surcharge > 0 ? ` plus ${count(options.surcharge, "point")}` : "";
  return anyClass(options, ({ surcharge }) => surcharge > 0)
    ? `${all} plus any surcharge for its class`
    : all;
}
