import { existsSync } from "node:fs";
import { join } from "node:path";
import { aside, npm, root } from "../../../scripts/run.js";
import { runInPool } from "../../../src/cli/pool";
import { bundledWorker } from "../games/bundle";
import type { Figures } from "../run";

const PEER = join(root, "tests/bench/peer");
const GAMES = 120;
/** Until then the compiler is still at work, and would be timed as well. */
const WARM_UP = 80;

async function gamesPerSecond(script: URL): Promise<number> {
  let [began, ended] = [0, 0];
  await runInPool({ script, data: { job: "games" }, tasks: WARM_UP + GAMES, workers: 1 }, (_, task) => {
    ended = performance.now();
    if (task < WARM_UP) began = ended;
  });
  return (1000 * GAMES) / (ended - began);
}

export default async function engine(): Promise<Figures> {
  if (!existsSync(join(PEER, "node_modules/boardgame.io")))
    await npm(["ci", "--prefix", PEER, "--ignore-scripts", "--no-audit", "--no-fund"], aside);
  process.env.NODE_ENV = "production";
  const script = await bundledWorker();

  let replay: Figures = {};
  const data = { job: "ratio", peer: join(PEER, "package.json") };
  await runInPool({ script, data, tasks: 1, workers: 1 }, (answer) => (replay = answer as Figures));
  return { ...replay, gamesPerSecond: await gamesPerSecond(script) };
}
