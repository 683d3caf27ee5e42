import type { Problem } from "../../base/files/problem";
import type { Arrival } from "../../shared/library/games";

/** What became of one thing in a file. */
export type Outcome =
  | { readonly arrival: Arrival | "unsaved"; readonly noun?: string; readonly name: string }
  | { readonly arrival: "refused"; readonly name: string; readonly problem: Problem };
