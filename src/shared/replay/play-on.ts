import { ok, refuse, type Result } from "../../base/core/result";
import { stateOf, type Match } from "../../base/match/match";
import { saying, type Saying } from "../../base/words/phrase";
import type { Named } from "../../base/words/sides";
import type { AnySelection, SessionHost } from "../session/session";
import { matchAt } from "../session/timeline";
import { keepAsBranchOf } from "./coach/keep-branch";

type Host<G extends Named> = Pick<SessionHost<G, AnySelection>, "game" | "secrecyRule">;

export function whyNotPlayOn<G extends Named>(
  { game, secrecyRule }: Host<G>,
  whole: Match<G>,
  commands: number,
): Saying | null {
  // A copy could be conceded to see the missions, and the original then played on.
  if (game.hasSecrets(stateOf(whole)))
    return saying(secrecyRule ?? null, "A copy would give the secret missions away. Finish this game first.");
  return game.pending(stateOf(matchAt(whole, commands))).kind === "over"
    ? saying(null, "The game is over here. Go back a little to play on.")
    : null;
}

/** Keeps a new game that holds the first so many commands, and gives its id. */
export function playOn<G extends Named>(
  host: Host<G>,
  whole: Match<G>,
  commands: number,
): Result<string, Saying> {
  const refusal = whyNotPlayOn(host, whole, commands);
  if (refusal) return refuse(refusal);
  return ok(keepAsBranchOf(whole, matchAt(whole, commands)));
}
