import { createStore, type StoreApi } from "zustand/vanilla";
import type { GameTypes } from "../core/game";
import { stateOf, type Match } from "../match/match";
import { computerToPlay } from "../match/seats";
import { notYours } from "../words/computer";
import { saying, type Saying } from "../words/phrase";
import type { Sides } from "../words/sides";
import type { Think } from "./computer/question";
import { createMatchStore, type MatchHost, type MatchStore } from "./match-store";

/** A game whose sides have names to be called by. */
export interface Named extends GameTypes {
  readonly state: Sides;
  readonly command: { readonly kind: string };
}

export interface AnyHand {
  /** Why the last gesture was refused. */
  readonly notice: Saying | null;
}

/** How a table that is not a plain game narrows what a person may do. */
export interface Limits<G extends Named> {
  /** Turns a person's command down by saying why, before the engine sees it. */
  readonly guard?: (command: G["command"], view: G["state"]) => Saying | null;
  /** Nobody plays: the table only shows what `showMoment` gives it. */
  readonly readOnly?: boolean;
}

export interface TableHost<G extends Named, Hand extends AnyHand> extends MatchHost<G>, Limits<G> {
  readonly explain: (refusal: G["refusal"], view: G["state"]) => Saying;
  readonly think: Think<G>;
  readonly empty: Hand;
}

/** A match, and the gesture in progress on it, which any command clears. */
export interface TableOf<G extends Named, Hand extends AnyHand> {
  readonly host: TableHost<G, Hand>;
  readonly match: MatchStore<G>;
  readonly hand: StoreApi<Hand>;
}

export function layTable<G extends Named, Hand extends AnyHand>(
  host: TableHost<G, Hand>,
  opened: Match<G>,
): TableOf<G, Hand> {
  const table = { host, match: createMatchStore(host, opened), hand: createStore<Hand>(() => host.empty) };
  table.match.subscribe(() => emptyHand(table));
  return table;
}

export function viewOf<G extends Named, Hand extends AnyHand>({ match }: TableOf<G, Hand>): G["state"] {
  return match.getState().view;
}

export function tell<G extends Named, Hand extends AnyHand>(
  { hand }: TableOf<G, Hand>,
  notice: Saying | null,
): void {
  hand.setState((held) => ({ ...held, notice }));
}

export function emptyHand<G extends Named, Hand extends AnyHand>({ hand, host }: TableOf<G, Hand>): void {
  hand.setState(host.empty);
}

/** Puts another moment on the table, and keeps nothing. If `animated`, the moments added are performed. */
export function showMoment<G extends Named, Hand extends AnyHand>(
  table: TableOf<G, Hand>,
  match: Match<G>,
  animated = true,
): void {
  const view = table.host.game.view(stateOf(match), "table");
  table.match.setState({ match, view, jumpedTo: animated ? null : match });
}

export function isComputersTurn<G extends Named, Hand extends AnyHand>({
  host,
  match,
}: TableOf<G, Hand>): boolean {
  return computerToPlay(host.game, match.getState().match) !== null;
}

const ONLY_SHOWN = saying(null, "This is a replay, so nothing can be played in it.");

/** Whether a person may act now. If not, says why. */
export function mayAct<G extends Named, Hand extends AnyHand>(table: TableOf<G, Hand>): boolean {
  if (table.host.readOnly) {
    tell(table, ONLY_SHOWN);
    return false;
  }
  const seat = computerToPlay(table.host.game, table.match.getState().match);
  if (seat) tell(table, notYours(viewOf(table), seat.side));
  return seat === null;
}

/** Plays the command, or says why not. A person may concede even while the computer is playing. */
export function send<G extends Named, Hand extends AnyHand>(
  table: TableOf<G, Hand>,
  command: NoInfer<G["command"]>,
): boolean {
  if (command.kind !== "concede" && !mayAct(table)) return false;
  const objection = table.host.guard?.(command, viewOf(table));
  if (objection) {
    tell(table, objection);
    return false;
  }
  const refusal = table.match.send(command);
  if (refusal !== null) tell(table, table.host.explain(refusal, viewOf(table)));
  return refusal === null;
}
