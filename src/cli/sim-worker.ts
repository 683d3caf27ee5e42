import { workerData } from "node:worker_threads";
import type { GameTypes } from "../base/core/game";
import { writeRecord } from "../base/files/record";
import type { Digest } from "../lab/run/game/digest";
import type { Series } from "../lab/run/game/series";
import { playGame } from "../lab/run/games";
import { answerTasks } from "./pool";

export interface SimWorkerData {
  readonly series: Series;
  readonly save: boolean;
}

export interface SimAnswer {
  readonly digest: Digest;
  /** The text of a saved game, if they are being saved. */
  readonly record: string | null;
}

const { series, save } = workerData as SimWorkerData;

answerTasks((index): SimAnswer => {
  const game = playGame(series, index);
  const match = save ? game.match() : null;
  return { digest: game.digest, record: match && writeRecord<GameTypes>(match.record) };
});
