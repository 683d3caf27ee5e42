import { turnOf } from "../../rules/grid/activation";
import { attacksOpen } from "../../rules/grid/attack";
import { movesOpen } from "../../rules/grid/movement";
import type { Command, State } from "../../rules/grid/types";

/** Play pauses only where there is something to decide. */
export function automatic(state: State): Command | null {
  const turn = turnOf(state);
  if (!turn.ok) return null;
  const idle = attacksOpen(state, turn.value).length === 0 && movesOpen(state, turn.value).length === 0;
  return idle ? { kind: "end" } : null;
}
