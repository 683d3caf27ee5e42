import { sweep, sweepBudget } from "../../run/search/sweep/sweep";
import { searchesOf } from "./searches";

/** One for each game. */
export const SWEEPS = searchesOf({ name: "sweep", version: 1, budget: sweepBudget, find: sweep });
