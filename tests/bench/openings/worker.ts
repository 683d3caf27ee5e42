import { workerData } from "node:worker_threads";
import { answerTasks } from "../../../src/cli/pool";
import { OPENINGS } from "./games";

answerTasks((index: number) =>
  OPENINGS[workerData.name as keyof typeof OPENINGS](workerData.firstSeed + index),
);
