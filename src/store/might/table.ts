import { createStore, type StoreApi } from "zustand/vanilla";
import type { Side } from "../../core/side";
import type { Point } from "../../geometry/point";
import type { Match } from "../../match/match";
import type { Command } from "../../rules/might/command";
import { might, type Might } from "../../rules/might/game";
import type { Attack, State } from "../../rules/might/state";
import { computerToPlay } from "../../match/seats";
import { notYours } from "../../words/computer";
import { explain } from "../../words/might/refusals";
import type { Saying } from "../../words/phrase";
import { createMatchStore, type MatchHost, type MatchStore } from "../match-store";
import { automatic } from "./pace";
import type { Ruler } from "./ruler";

/** The gesture in progress. None of it is part of the game, and any command clears it. */
export interface Hand {
  /** The attack in the dice tray, not yet rolled. */
  readonly chosen: { readonly target: string; readonly dice: number } | null;
  /** The fighter under the pointer. */
  readonly hovered: string | null;
  /** The fighter picked in the roster: inspected, or next to be deployed. */
  readonly selected: string | null;
  readonly waypoints: readonly Point[];
  /** Null while the ruler is put away. */
  readonly ruler: Ruler | null;
  /** The side whose secret missions are on show, to be looked at or picked. */
  readonly peek: Side | null;
  /** Whether a hint is on show. */
  readonly hint: boolean;
  /** Why the last gesture was refused. */
  readonly notice: Saying | null;
}

export const EMPTY_HAND: Hand = {
  chosen: null,
  hovered: null,
  selected: null,
  waypoints: [],
  ruler: null,
  peek: null,
  hint: false,
  notice: null,
};

/** What the move being lined up would cost, and the attack that it would open. */
export interface Preview {
  readonly actions: number;
  readonly attack: Attack | null;
}

export interface Table {
  readonly match: MatchStore<Might>;
  readonly hand: StoreApi<Hand>;
  readonly preview: StoreApi<Preview | null>;
}

export function createTable(opened: Match<Might>, keep: MatchHost<Might>["keep"]): Table {
  const match = createMatchStore({ game: might, automatic, keep }, opened);
  const hand = createStore<Hand>(() => EMPTY_HAND);
  match.subscribe(() => hand.setState(EMPTY_HAND));
  return { match, hand, preview: createStore<Preview | null>(() => null) };
}

export function viewOf(table: Table): State {
  return table.match.getState().view;
}

export function tell(table: Table, notice: Saying | null): void {
  table.hand.setState({ notice });
}

export function isComputersTurn(table: Table): boolean {
  return computerToPlay(might, table.match.getState().match) !== null;
}

/** Whether a person may act now. If not, says why. */
export function mayAct(table: Table): boolean {
  const seat = computerToPlay(might, table.match.getState().match);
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
