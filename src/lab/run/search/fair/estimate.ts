import type { MatchUp } from "../../../content/experiment";
import type { Measured } from "../../../content/fairness";
import { advantageOf, playTrials, seedsOf, type Searching } from "../search";

export const ESTIMATE_PAIRS = 40;

/** The first army's score on fresh seeds. Make it fair starts from the same games, so the two agree. */
export async function estimate(
  matchUp: MatchUp,
  { seed, play }: Pick<Searching, "seed" | "play">,
  pairs = ESTIMATE_PAIRS,
): Promise<Measured> {
  const played = await playTrials(play, [{ matchUp, seed: seedsOf(seed).fresh, pairs }]);
  return { score: advantageOf(played.flat()).score, games: 2 * pairs };
}
