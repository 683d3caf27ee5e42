import { scriptedDice } from "../../base/core/dice";
import { actionsLeft, planDefend, turnOf, type Turn } from "../rules/activation";
import { isWorthAsking, type Asking } from "../rules/advice";
import type { Command } from "../rules/command";
import { apply } from "../rules/game";
import { inchesFor } from "../rules/movement";
import type { State } from "../rules/state";
import { attacksOpen } from "../rules/targets";

/** A move shorter than this is not worth waiting for. */
const NOTHING = 0.5;

export function isRollOpen({ step }: State): boolean {
  return step.kind === "attack-roll" || step.kind === "roll-off";
}

function hasNothingLeft(state: State, turn: Turn): boolean {
  if (inchesFor(state, turn) >= NOTHING || planDefend(state, turn).ok) return false;
  return actionsLeft(turn.activation) === 0 || attacksOpen(state, turn).length === 0;
}

/** Play pauses only where there is something to decide. */
export function automatic(state: State, asking: Asking = "useful"): Command | null {
  if (isRollOpen(state)) return isWorthAsking(state, asking) ? null : { kind: "accept" };
  const turn = turnOf(state);
  return turn.ok && hasNothingLeft(state, turn.value) ? { kind: "end" } : null;
}

/** Where play would next pause if the open roll were accepted as it lies. */
export function onceAccepted(state: State): State {
  let reached = state;
  let command: Command | null = isRollOpen(state) ? { kind: "accept" } : null;
  while (command) {
    const outcome = apply(reached, command, scriptedDice([]));
    if (!outcome.ok) break;
    reached = outcome.value.state;
    command = automatic(reached);
  }
  return reached;
}
