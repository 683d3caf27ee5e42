import { availableParallelism } from "node:os";
import { runInPool } from "../../../src/cli/pool";
import type { Advantage, Findings } from "../../../src/lab/content/findings";
import { gameAt, gamesIn } from "../../../src/lab/run/experiment";
import { findingsOf } from "../../../src/lab/run/findings";
import type { Digest } from "../../../src/lab/run/game/digest";
import { addGame, emptyTally } from "../../../src/lab/run/tally";
import { details, headlines, lineOf } from "../balance/results";
import { PARTS, type Study } from "../balance/studies";
import { bundledWorker } from "../games/bundle";
import type { Figures } from "../run";

/** BALANCE names parts or single studies, with commas between. */
function chosenStudies(): Study[] {
  const all = Object.values(PARTS).flat();
  const names = process.env.BALANCE?.split(",");
  if (!names) return all;
  return names.flatMap((name) => {
    const studies = Object.hasOwn(PARTS, name)
      ? PARTS[name]!
      : all.filter(({ experiment }) => experiment.name === name);
    if (studies.length === 0)
      throw new Error(`BALANCE has no part "${name}". Choose from ${Object.keys(PARTS).join(", ")}.`);
    return studies;
  });
}

async function run(study: Study, script: URL): Promise<Findings> {
  const { experiment } = study;
  const tally = emptyTally(experiment);
  const work = { script, data: study, tasks: gamesIn(experiment), workers: availableParallelism() };
  await runInPool(work, (digest, n) => addGame(tally, gameAt(experiment, n), digest as Digest));
  const findings = findingsOf(tally);
  if (findings.fault) throw new Error(`${experiment.name}: ${findings.fault.detail}`);
  return findings;
}

function misses({ target, againstNoTrait }: Study, { score }: Advantage): boolean {
  if (againstNoTrait) return score.withinNoise || score.value < 0.5;
  return target !== undefined && (score.value < target[0] || score.value > target[1]);
}

export default async function balance(): Promise<Figures> {
  const studies = chosenStudies();
  const script = await bundledWorker(new URL("../balance/worker.ts", import.meta.url));
  const scores: Figures = {};
  let missed = 0;
  for (const study of studies) {
    const { name } = study.experiment;
    const findings = await run(study, script);
    console.error(`${name}: ${findings.games} games`);
    for (const result of headlines(name, findings)) {
      const miss = misses(study, result[1]);
      scores[result[0]] = result[1].score.value;
      missed += Number(miss);
      console.error(`  ${lineOf(result)}${miss ? "  MISSES ITS TARGET" : ""}`);
    }
    for (const line of details(findings)) console.error(`    ${line}`);
  }
  if (missed > 0) process.exitCode = 1;
  return { ...scores, missed };
}
