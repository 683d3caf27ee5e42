import { create } from "zustand";
import type { Standing, State } from "../rules/state";
import type { ShownThreat } from "./survey";
import { ask } from "./surveyor";

/** Null while it is being worked out. */
const known = new WeakMap<State, Map<string, ShownThreat | null>>();

/** Counts the answers, so that whatever shows a threat can ask again when one comes. */
export const useThreatsFound = create(() => 0);

/** Null until the worker has answered. It is asked once for a position, though the pointer asks at every move. */
export function threatShown(state: State, fighter: Standing): ShownThreat | null {
  if (state.round === 0 || state.step.kind === "over") return null;
  const threats = known.get(state) ?? new Map<string, ShownThreat | null>();
  known.set(state, threats);
  if (!threats.has(fighter.id)) {
    threats.set(fighter.id, null);
    void ask({ kind: "threat", state, fighters: [fighter] }).then((threat) => {
      if (threat) {
        threats.set(fighter.id, threat);
        useThreatsFound.setState((found) => found + 1);
      } else threats.delete(fighter.id);
    });
  }
  return threats.get(fighter.id) ?? null;
}
