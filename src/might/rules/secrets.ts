import type { Viewer } from "../../base/core/game";
import type { Event } from "./event";
import type { State } from "./state";

/** Whether something is being kept from a player, or is about to be picked in secret. */
export function hasSecrets({ options, edges, step }: State): boolean {
  return options.missions === "competitive" && edges !== null && step.kind !== "over";
}

/** S5. The enemy's unrevealed missions are left out altogether, and so is which one is its primary. */
export function viewOf(state: State, viewer: Viewer): State {
  if (!hasSecrets(state)) return state;
  const missions = state.missions.flatMap((mission) => {
    if (mission.attacker === viewer) return [mission];
    return mission.revealed ? [{ ...mission, primary: null }] : [];
  });
  return { ...state, missions };
}

/** The end of a game with secret missions shows the primaries, even if every mission is already known. */
export function reveals(events: readonly Event[], { options, missions }: State): boolean {
  if (options.missions !== "competitive" || missions.length === 0) return false;
  return events.some(({ kind }) => kind === "mission-revealed" || kind === "game-over");
}
