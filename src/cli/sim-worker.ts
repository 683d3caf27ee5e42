import type { GameTypes } from "../base/core/game";
import { must } from "../base/core/result";
import { writeRecord } from "../base/files/record";
import type { Digest } from "../lab/run/game/digest";
import type { Series } from "../lab/run/game/series";
import { playGame } from "../lab/run/games";
import { answerTasks } from "./pool";

export interface SimTask {
  /** Left out if it is that of this thread's last task. */
  readonly series?: Series;
  readonly index: number;
  readonly save: boolean;
}

export interface SimAnswer {
  readonly digest: Digest;
  /** The text of a saved game, if they are being saved. */
  readonly record: string | null;
}

let latest: Series | undefined;

answerTasks(({ series, index, save }: SimTask): SimAnswer => {
  latest = must(series ?? latest, "series");
  const game = playGame(latest, index);
  const match = save ? game.match() : null;
  return { digest: game.digest, record: match && writeRecord<GameTypes>(match.record) };
});
