import { workerData } from "node:worker_threads";
import { playGame, type Series } from "../lab/series";
import { answerTasks } from "./pool";

answerTasks((index) => playGame(workerData as Series, index));
