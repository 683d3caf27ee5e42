import { createStore, type StoreApi } from "zustand/vanilla";
import type { Match } from "../../match/match";
import { grid, type Grid } from "../../rules/grid/game";
import type { Command, State } from "../../rules/grid/types";
import { computerToPlay } from "../../match/seats";
import { notYours } from "../../words/computer";
import { explain } from "../../words/grid/refusals";
import type { Saying } from "../../words/phrase";
import { createMatchStore, type MatchHost, type MatchStore } from "../match-store";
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

export interface Table {
  readonly match: MatchStore<Grid>;
  readonly hand: StoreApi<Hand>;
}

export function createTable(opened: Match<Grid>, keep: MatchHost<Grid>["keep"]): Table {
  const match = createMatchStore({ game: grid, automatic, keep }, opened);
  const hand = createStore<Hand>(() => EMPTY_HAND);
  match.subscribe(() => hand.setState(EMPTY_HAND));
  return { match, hand };
}

export function viewOf(table: Table): State {
  return table.match.getState().view;
}

export function tell(table: Table, notice: Saying | null): void {
  table.hand.setState({ notice });
}

export function isComputersTurn(table: Table): boolean {
  return computerToPlay(grid, table.match.getState().match) !== null;
}

/** Whether a person may act now. If not, says why. */
export function mayAct(table: Table): boolean {
  const seat = computerToPlay(grid, table.match.getState().match);
  if (seat) tell(table, notYours(viewOf(table), seat.side));
  return seat === null;
}

/** Plays the command, or says why not. */
export function send(table: Table, command: Command): boolean {
  if (command.kind !== "concede" && !mayAct(table)) return false;
  const refusal = table.match.send(command);
  if (refusal) tell(table, explain(refusal, viewOf(table)));
  return refusal === null;
}

export function emptyHand(table: Table): void {
  table.hand.setState(EMPTY_HAND);
}
