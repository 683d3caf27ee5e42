import { DEFAULT_OPTIONS } from "../rules/options";
import type { Setup } from "../rules/types";
import { COMPANY, LEGION } from "./forces";
import { STANDARD_MAP } from "./maps";

/** The author's two forces and the author's rules, on the standard board. */
export const GRID_SETUP: Setup = {
  options: DEFAULT_OPTIONS,
  map: STANDARD_MAP,
  players: { A: "", B: "" },
  forces: { A: LEGION, B: COMPANY },
};
