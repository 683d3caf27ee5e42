import {
  createSession,
  type AnySelection,
  type OpenSession,
  type SessionOf,
} from "../../shared/session/session";
import { counselInWorker } from "../../shared/session/think";
import { turnOf } from "../rules/activation";
import { attacksOpen } from "../rules/attack";
import { grid, type Grid } from "../rules/game";
import { movesOpen } from "../rules/movement";
import type { Command, State } from "../rules/types";
import { explain } from "../words/refusals";

/** Play pauses only where there is something to decide. */
function automatic(state: State): Command | null {
  const turn = turnOf(state);
  if (!turn.ok) return null;
  const idle = attacksOpen(state, turn.value).length === 0 && movesOpen(state, turn.value).length === 0;
  return idle ? { kind: "end" } : null;
}

/** The gesture in progress. None of it is part of the game, and any command clears it. */
export interface Selection extends AnySelection {
  /** The target of the attack in the dice tray, not yet rolled. */
  readonly chosen: string | null;
  /** The figure under the pointer. */
  readonly hovered: string | null;
  /** The figure picked in the roster: inspected, or next to be deployed. */
  readonly selected: string | null;
}

const NO_SELECTION: Selection = { chosen: null, hovered: null, selected: null, hint: false, notice: null };

export type Session = SessionOf<Grid, Selection>;

const counsel = counselInWorker<Grid>(
  () => new Worker(new URL("./think.worker.ts", import.meta.url), { type: "module" }),
);

export const openSession: OpenSession<Grid, Session> = (opened, save, limits) =>
  createSession({ game: grid, automatic, save, explain, ...counsel, empty: NO_SELECTION, ...limits }, opened);
