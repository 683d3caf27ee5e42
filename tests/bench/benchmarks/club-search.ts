import { availableParallelism } from "node:os";
import { withPlayAll } from "../../../src/cli/play-all";
import { breakRules } from "../../../src/lab/run/search/lists/break-rules";
import { CLUB_RULES } from "../../../src/might/content/club";
import { lineOf } from "../balance/results";
import { bundledWorker } from "../games/bundle";
import type { Figures } from "../run";

const GAMES = 10_000;
/** Tuning uses seeds under 100,000. */
const SEED = 100_300;
const MOST = 0.7;

/** Break my rules, on Club rules. */
export default async function clubSearch(): Promise<Figures> {
  const script = await bundledWorker(new URL("../../../src/cli/sim-worker.ts", import.meta.url));
  const { lists, edge, edgeGames, freshGames, tried } = await withPlayAll(
    { script, workers: availableParallelism() },
    (play) =>
      breakRules({ options: CLUB_RULES.options, games: GAMES }, { seed: SEED, play, stage: console.error }),
  );
  for (const { warband, result } of lists)
    console.error(lineOf([warband.fighters.map((each) => `${each.class} ${each.might}`).join(", "), result]));
  console.error(lineOf(["Whoever picks the edge", edge]));
  const best = lists[0]!.result.score.value;
  if (best > MOST) process.exitCode = 1;
  return { best, edge: edge.score.value, tried, freshGames, edgeGames };
}
