import type { Match } from "../../match/match";
import { grid, type Grid } from "../../rules/grid/game";
import { explain } from "../../words/grid/refusals";
import type { Saying } from "../../words/phrase";
import { thinkInWorker } from "../computer/think";
import type { MatchHost } from "../match-store";
import { layTable, type Limits, type TableOf } from "../table";
import { automatic } from "./pace";

/** The gesture in progress. None of it is part of the game, and any command clears it. */
export interface Hand {
  /** The target of the attack in the dice tray, not yet rolled. */
  readonly chosen: string | null;
  /** The figure under the pointer. */
  readonly hovered: string | null;
  /** The figure picked in the roster: inspected, or next to be deployed. */
  readonly selected: string | null;
  /** Whether a hint is on show. */
  readonly hint: boolean;
  /** Why the last gesture was refused. */
  readonly notice: Saying | null;
}

const EMPTY_HAND: Hand = { chosen: null, hovered: null, selected: null, hint: false, notice: null };

export type Table = TableOf<Grid, Hand>;

const think = thinkInWorker<Grid>(
  () => new Worker(new URL("./think.worker.ts", import.meta.url), { type: "module" }),
);

export function createTable(
  opened: Match<Grid>,
  keep: MatchHost<Grid>["keep"],
  limits: Limits<Grid> = {},
): Table {
  return layTable({ game: grid, automatic, keep, explain, think, empty: EMPTY_HAND, ...limits }, opened);
}
