import { DEFAULT_OPTIONS } from "../rules/might/options";
import type { Setup } from "../rules/might/state";
import { TEMPLE_MEADOW } from "./battlefields";
import { DRAGON_TEMPLE, INVADERS } from "./warbands";

/** The author's two warbands and the author's rules, on the first battlefield. */
export const QUICK_SETUP: Setup = {
  options: DEFAULT_OPTIONS,
  battlefield: TEMPLE_MEADOW,
  players: { A: "", B: "" },
  warbands: { A: DRAGON_TEMPLE, B: INVADERS },
};
