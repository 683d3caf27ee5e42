import { workerData } from "node:worker_threads";
import { answerTasks } from "../../../src/cli/pool";
import { digestOf } from "../../../src/lab/run/games";
import { mightMatchUp } from "../../../src/lab/run/match-ups";
import { heldAfter } from "./held";
import { ratio } from "./ratio";
import { rulesGame } from "./rules-game";
import { soakGame } from "./soak-game";

const JOBS = {
  soak: soakGame,
  rules: (n: number) => rulesGame(workerData.first + n),
  memory: () => heldAfter(workerData.games),
  ratio: () => ratio(workerData.peer),
  games(index: number) {
    const { fault } = digestOf({ ...mightMatchUp(), seed: 1 }, index);
    if (fault) throw new Error(fault.detail);
  },
};

answerTasks(JOBS[workerData.job as keyof typeof JOBS]);
