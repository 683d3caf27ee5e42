import type { Match } from "../../base/match/match";
import type { Saying } from "../../base/words/phrase";
import type { MatchHost } from "../../shared/session/match-store";
import { createSession, type SessionLimits, type SessionOf } from "../../shared/session/session";
import { thinkInWorker } from "../../shared/session/think";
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
export interface Selection {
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

const NO_SELECTION: Selection = { chosen: null, hovered: null, selected: null, hint: false, notice: null };

export type Session = SessionOf<Grid, Selection>;

const think = thinkInWorker<Grid>(
  () => new Worker(new URL("./think.worker.ts", import.meta.url), { type: "module" }),
);

export function openSession(
  opened: Match<Grid>,
  save: MatchHost<Grid>["save"],
  limits: SessionLimits<Grid> = {},
): Session {
  return createSession(
    { game: grid, automatic, save, explain, think, empty: NO_SELECTION, ...limits },
    opened,
  );
}
