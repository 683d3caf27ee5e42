import { workerData } from "node:worker_threads";
import { answerTasks } from "../../../src/cli/pool";
import { DRAGON_TEMPLE, INVADERS } from "../../../src/content/warbands";
import { playGame } from "../../../src/lab/series";
import { ratio } from "./ratio";
import { soakGame } from "./soak-game";

const JOBS = {
  soak: soakGame,
  ratio: () => ratio(workerData.peer),
  games(index: number) {
    const armies = [DRAGON_TEMPLE, INVADERS] as const;
    const bots = ["veteran", "veteran"] as const;
    const { fault } = playGame({ game: "might", armies, bots, missions: false, seed: 1, save: false }, index);
    if (fault) throw new Error(fault.detail);
  },
  busy(sum: number) {
    for (let n = 0; n < 20_000_000; n++) sum = (Math.imul(sum, 31) + n) | 0;
    return sum;
  },
};

export type Job = keyof typeof JOBS;

answerTasks(JOBS[workerData.job as Job]);
