import { signed } from "../../base/words/numbers";
import { capital } from "../../base/words/phrase";
import type { Options } from "../rules/options";
import type { Attack, Modifier } from "../rules/state";
import { ruleInForce } from "./citing";

const MODIFIER_RULES: Readonly<Record<Modifier["name"], string>> = {
  charge: "M27",
  fury: "M28",
  cover: "M29",
  "close-shot": "M30",
  defending: "M31",
  stalwart: "M36",
  stealthy: "M36",
  armour: "H1",
};

const MODIFIER_OPTIONS: Readonly<Partial<Record<Modifier["name"], readonly (keyof Options)[]>>> = {
  charge: ["chargeBonus"],
  fury: ["furyBonus"],
  cover: ["coverPenalty"],
  "close-shot": ["closeShotBonus", "closeShotRange"],
  defending: ["defendPenalty"],
};

export function modifierRule({ name }: Modifier, options: Options): string {
  return ruleInForce(MODIFIER_RULES[name], options, ...(MODIFIER_OPTIONS[name] ?? []));
}

/** House rules may have made some worth nothing. */
export function modifiersShown({ modifiers }: Pick<Attack, "modifiers">): Modifier[] {
  return modifiers.filter(({ value }) => value !== 0);
}

export function modifierLabel({ name, value }: Modifier): string {
  return `${capital(name.replace("-", " "))} ${signed(value)}`;
}

/** A natural 1 always misses and a natural 6 always hits (M26). */
export function needsLabel(needs: number): string {
  if (needs > 6) return "natural 6";
  return needs === 6 ? "6" : `${Math.max(2, needs)}+`;
}

export function attackVerb(attack: Pick<Attack, "melee" | "modifiers">): "Charge" | "Strike" | "Shoot" {
  if (!attack.melee) return "Shoot";
  return attack.modifiers.some(({ name }) => name === "charge") ? "Charge" : "Strike";
}
