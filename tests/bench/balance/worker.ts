import { workerData } from "node:worker_threads";
import { must, ok } from "../../../src/base/core/result";
import { perSide } from "../../../src/base/core/side";
import { answerTasks } from "../../../src/cli/pool";
import type { MightMatchUp } from "../../../src/lab/content/experiment";
import { gameAt, seriesOf } from "../../../src/lab/run/experiment";
import { digestFrom, type Digest } from "../../../src/lab/run/game/digest";
import { playOut } from "../../../src/lab/run/game/play";
import { mightSetup, seatingOf } from "../../../src/lab/run/game/series";
import { digestOf } from "../../../src/lab/run/games";
import { mightReport } from "../../../src/lab/run/might/report";
import { mightBots } from "../../../src/might/bots/bots";
import { mightRecords } from "../../../src/might/records";
import { happened } from "../../../src/might/rules/outcome";
import { openingState } from "../../../src/might/rules/start";
import type { Study } from "./studies";

/** M36 gives a trait to both sides or to neither, so this game starts without the check of its set-up. */
function digestAgainstNoTrait(series: MightMatchUp & { readonly seed: number }, index: number): Digest {
  const seating = seatingOf(series, index);
  const setup = mightSetup(series, seating.seed, seating.armies);
  const game = { ...mightRecords.game, start: () => ok(happened(openingState(setup))) };
  const bots = perSide((side) => mightBots[seating.levels[side]]);
  const { fault, winner, outcomes } = playOut({ ...mightRecords, game }, setup, bots, seating.seed);
  return fault ? { fault } : digestFrom(mightReport(outcomes), winner, seating);
}

const { experiment, againstNoTrait } = workerData as Study;

answerTasks((n) => {
  const { series: number, index } = gameAt(experiment, n);
  const series = must(seriesOf(experiment)[number], "series");
  return againstNoTrait && series.game === "might"
    ? digestAgainstNoTrait(series, index)
    : digestOf(series, index);
});
