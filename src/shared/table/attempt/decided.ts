import type { Game } from "../../../base/core/game";
import { stateOf, type Match } from "../../../base/match/match";
import type { Named } from "../../../base/words/sides";

/** The steps that lie inside an activation. */
const ACTING = ["act", "attack-roll"];

/** Whether `played` has finished the activation, deployment or single choice that was due in `start`. */
export function isDecided<G extends Named>(game: Game<G>, start: Match<G>, played: Match<G>): boolean {
  const latest = played.moments.slice(start.moments.length).at(-1);
  if (!latest) return false;
  return latest.entry.command.kind !== "deploy" && !ACTING.includes(game.pending(stateOf(played)).kind);
}
