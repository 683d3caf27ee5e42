import { workerData } from "node:worker_threads";
import { answerTasks } from "../../../src/cli/pool";
import { EXAMINERS, FIRST_SEED } from "./examiners";

export type Job = { readonly game: string } & ({ readonly match: string } | { readonly level: string });

const job = workerData as Job;
const examiner = EXAMINERS[job.game]!;

answerTasks((n) =>
  "match" in job ? examiner.score(job.match, FIRST_SEED + n) : examiner.forecasts(FIRST_SEED + n, job.level),
);
