import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { Experiment } from "../../../src/lab/content/experiment";
import { gameAt, gamesIn, seriesOf } from "../../../src/lab/run/experiment";
import { findingsOf } from "../../../src/lab/run/findings";
import { digestOf } from "../../../src/lab/run/games";
import { mightMatchUp } from "../../../src/lab/run/match-ups";
import { addGame, emptyTally } from "../../../src/lab/run/tally";

/** The bytes that this thread holds after playing and tallying Novice games, as the lab's workers and page do. */
export function heldAfter(games: number): number {
  const matchUp = { ...mightMatchUp(), bots: ["novice", "novice"] } as const;
  const experiment: Experiment = { kind: "match-up", name: "", seed: 1, games, matchUp };
  const tally = emptyTally(experiment);
  for (let n = 0; n < gamesIn(experiment); n++) {
    const game = gameAt(experiment, n);
    addGame(tally, game, digestOf(seriesOf(experiment)[game.series]!, game.index));
    if (n % 10 === 0) findingsOf(tally);
  }
  setFlagsFromString("--expose-gc");
  runInNewContext("gc(); gc()");
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  // Read afterwards, so that the tally is still held while it is measured.
  const counted = findingsOf(tally).games;
  if (counted !== games) throw new Error(`Only ${counted} of ${games} games were counted`);
  return heapUsed + arrayBuffers;
}
