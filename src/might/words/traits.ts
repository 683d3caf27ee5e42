import { DEFAULT_OPTIONS } from "../rules/options";
import { modifierNamed } from "../rules/targets";
import {
  BLOODTHIRSTY_FATE,
  DEVOUT_INCHES,
  DISCIPLINED_ACTIONS,
  STEALTHY_BEYOND,
  SWIFT_INCHES,
  type Trait,
} from "../rules/traits";

export const TRAIT_WORDS: Readonly<Record<Trait, { readonly name: string; readonly sentence: string }>> = {
  disciplined: {
    name: "Disciplined",
    sentence: `An action die counts as at least ${DISCIPLINED_ACTIONS}, before any raise.`,
  },
  stalwart: {
    name: "Stalwart",
    sentence: `Every class can defend, and attacks on a defender take a further ${-modifierNamed("stalwart", DEFAULT_OPTIONS).value} from each die.`,
  },
  swift: { name: "Swift", sentence: `Each action moves ${SWIFT_INCHES}″ further in round 1.` },
  devout: { name: "Devout", sentence: `Shrines pay from ${DEVOUT_INCHES}″ further away.` },
  bloodthirsty: { name: "Bloodthirsty", sentence: `A kill in melee gains ${BLOODTHIRSTY_FATE} Fate.` },
  stealthy: {
    name: "Stealthy",
    sentence: `Enemy shots from over ${STEALTHY_BEYOND}″ take ${-modifierNamed("stealthy", DEFAULT_OPTIONS).value} from each die.`,
  },
};
