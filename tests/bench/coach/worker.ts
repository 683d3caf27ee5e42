import { workerData } from "node:worker_threads";
import { answerTasks } from "../../../src/cli/pool";
import { FIRST_SEED } from "../judges/examiners";
import { TRIALS } from "./trials";

const trial = TRIALS[workerData as string]!;

answerTasks((n) => trial(FIRST_SEED + n));
