import { createStore, type StoreApi } from "zustand/vanilla";
import { stateOf, type Match } from "../../base/match/match";
import { computerToPlay } from "../../base/match/seats";
import { notYours } from "../../base/words/computer";
import { saying, type Saying } from "../../base/words/phrase";
import type { Named } from "../../base/words/sides";
import { createMatchStore, type MatchHost, type MatchStore } from "./match-store";
import type { Counsel } from "./question";

export interface AnySelection {
  /** Whether a hint is on show. */
  readonly hint: boolean;
  /** Why the last gesture was refused. */
  readonly notice: Saying | null;
}

/** How a session that is not a plain game narrows what a person may do. */
export interface SessionLimits<G extends Named> {
  /** Turns a person's command down by saying why, before the engine sees it. */
  readonly guard?: (command: G["command"], view: G["state"]) => Saying | null;
  /** Nobody plays: the table only shows what `showMoment` gives it. */
  readonly readOnly?: boolean;
}

export interface SessionHost<G extends Named, Selection extends AnySelection>
  extends MatchHost<G>, SessionLimits<G>, Counsel<G> {
  readonly explain: (refusal: G["refusal"], view: G["state"]) => Saying;
  readonly empty: Selection;
  /** The rule that keeps secrets, if the game has any. */
  readonly secrecyRule?: string;
}

/** A match, and the gesture in progress on it, which any command clears. */
export interface SessionOf<G extends Named, Selection extends AnySelection = AnySelection> {
  readonly host: SessionHost<G, Selection>;
  readonly match: MatchStore<G>;
  readonly selection: StoreApi<Selection>;
  /** While there is a tutor, it may hold a person's command back, to be played later or not at all. */
  readonly gate: { holds: ((command: G["command"], then?: () => void) => boolean) | null };
}

/** How a game opens a match for play, for a lesson or for a replay. */
export type OpenSession<G extends Named, Session> = (
  opened: Match<G>,
  save: MatchHost<G>["save"],
  limits?: SessionLimits<G>,
) => Session;

export function createSession<G extends Named, Selection extends AnySelection>(
  host: SessionHost<G, Selection>,
  opened: Match<G>,
): SessionOf<G, Selection> {
  const session = {
    host,
    match: createMatchStore(host, opened),
    selection: createStore<Selection>(() => host.empty),
    gate: { holds: null },
  };
  session.match.subscribe(() => clearSelection(session));
  return session;
}

export function viewOf<G extends Named>({ match }: SessionOf<G>): G["state"] {
  return match.getState().view;
}

export function tell<G extends Named>({ selection }: SessionOf<G>, notice: Saying | null): void {
  selection.setState((held) => ({ ...held, notice }));
}

export function clearSelection<G extends Named>({ selection, host }: SessionOf<G>): void {
  selection.setState(host.empty);
}

/** Puts another moment on the table, and keeps nothing. If `animated`, the moments added are performed. */
export function showMoment<G extends Named>(session: SessionOf<G>, match: Match<G>, animated = true): void {
  const view = session.host.game.view(stateOf(match), "spectator");
  session.match.setState({ match, view, jumpedTo: animated ? null : match });
}

export function isComputersTurn<G extends Named>({ host, match }: SessionOf<G>): boolean {
  return computerToPlay(host.game, match.getState().match) !== null;
}

const ONLY_SHOWN = saying(null, "This is a replay, so nothing can be played in it.");

export const PLAY_ON_FIRST = saying(null, "That is for play. Press Play on to leave the sandbox first.");

/** Whether a person may act now. If not, says why. */
export function mayAct<G extends Named>(session: SessionOf<G>): boolean {
  if (session.host.readOnly) {
    tell(session, ONLY_SHOWN);
    return false;
  }
  if (sandbox.getState().on === session.match) {
    tell(session, PLAY_ON_FIRST);
    return false;
  }
  const seat = computerToPlay(session.host.game, session.match.getState().match);
  if (seat) tell(session, notYours(viewOf(session), seat.side));
  return seat === null;
}

/** A person may concede even while the computer is playing. */
function maySend<G extends Named>(session: SessionOf<G>, command: G["command"]): boolean {
  return command.kind === "concede" || mayAct(session);
}

/** Plays the command or says why not, unless the tutor holds it. `then` follows it, whenever it is played. */
export function send<G extends Named>(
  session: SessionOf<G>,
  command: NoInfer<G["command"]>,
  then?: () => void,
): boolean {
  if (!maySend(session, command) || session.gate.holds?.(command, then)) return false;
  const played = sendUnchecked(session, command);
  if (played) then?.();
  return played;
}

/** Past the tutor: for a hint, or a command that it has already seen. */
export function sendUnchecked<G extends Named>(
  session: SessionOf<G>,
  command: NoInfer<G["command"]>,
): boolean {
  if (!maySend(session, command)) return false;
  const objection = session.host.guard?.(command, viewOf(session));
  if (objection) {
    tell(session, objection);
    return false;
  }
  const refusal = session.match.send(command);
  if (refusal !== null) tell(session, session.host.explain(refusal, viewOf(session)));
  return refusal === null;
}

/** The match store whose sandbox is open, so that the next game always begins with it shut. */
export const sandbox = createStore<{ readonly on: object | null }>(() => ({ on: null }));

export function openSandbox(store: object): void {
  sandbox.setState({ on: store });
}

export function closeSandbox(): void {
  sandbox.setState({ on: null });
}
