import { turnOf } from "../rules/activation";
import { attacksOpen } from "../rules/attack";
import { movesOpen } from "../rules/movement";
import type { Command, State } from "../rules/types";

/** Play pauses only where there is something to decide. */
export function automatic(state: State): Command | null {
  const turn = turnOf(state);
  if (!turn.ok) return null;
  const idle = attacksOpen(state, turn.value).length === 0 && movesOpen(state, turn.value).length === 0;
  return idle ? { kind: "end" } : null;
}
