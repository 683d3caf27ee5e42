import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Worker } from "node:worker_threads";
import { aside, npm, root } from "../../../scripts/run.js";
import { ask, runInPool, startWorker } from "../../../src/cli/pool";
import { bundledWorker } from "../games/bundle";
import type { Job } from "../games/worker";
import type { Figures } from "../run";

const PEER = join(root, "tests/bench/peer");
const TURNS = 20;
const TASKS_A_TURN = 6;
/** Until then the compiler is still at work, on a spare core if there is one, and would be timed as well. */
const WARM_UP = 80;

async function secondsFor(thread: Worker, first: number, tasks: number): Promise<number> {
  const began = performance.now();
  for (let task = first; task < first + tasks; task++) await ask(thread, task);
  return (performance.now() - began) / 1000;
}

/** One thread and two take turns at the same tasks, so that a machine whose speed drifts treats both alike. */
async function rates(script: URL, job: Job) {
  const threads = [1, 2].map(() => startWorker({ script, data: { job } }));
  await Promise.all(threads.map((thread) => secondsFor(thread, 0, WARM_UP)));
  let [alone, together] = [0, 0];
  for (let turn = 0; turn < TURNS; turn++) {
    const play = (thread: Worker) => secondsFor(thread, WARM_UP + turn * TASKS_A_TURN, TASKS_A_TURN);
    alone += await play(threads[turn % 2]!);
    const [one, other] = await Promise.all(threads.map(play));
    together += (one! + other!) / 2;
  }
  await Promise.all(threads.map((thread) => thread.terminate()));
  return { perSecond: (TURNS * TASKS_A_TURN) / alone, speedUp: (2 * alone) / together };
}

export default async function engine(): Promise<Figures> {
  if (!existsSync(join(PEER, "node_modules/boardgame.io")))
    await npm(["ci", "--prefix", PEER, "--ignore-scripts", "--no-audit", "--no-fund"], aside);
  process.env.NODE_ENV = "production";
  const script = await bundledWorker();

  let replay: Figures = {};
  const data = { job: "ratio", peer: join(PEER, "package.json") };
  await runInPool({ script, data, tasks: 1, workers: 1 }, (answer) => (replay = answer as Figures));
  const { perSecond: gamesPerSecond, speedUp } = await rates(script, "games");
  const { speedUp: busySpeedUp } = await rates(script, "busy");
  return { ...replay, gamesPerSecond, scaling: speedUp / busySpeedUp, speedUp, busySpeedUp };
}
