import { meanBy } from "es-toolkit";
import { availableParallelism } from "node:os";
import type { Level } from "../../../src/base/core/level";
import { MAX_STARS } from "../../../src/base/files/progress";
import { ask, withPool } from "../../../src/cli/pool";
import { LADDER } from "../../../src/might/content/ladder/ladder";
import { bundledWorker } from "../games/bundle";
import { chosen } from "../judges/examiners";
import type { Answer, Task } from "../ladder/worker";
import type { Figures } from "../run";

/** A game against Master takes some twenty times as long. */
const GAMES: Readonly<Record<Level, number>> = { novice: 400, veteran: 400, master: 200 };

/** No rung was tuned on these. */
const FIRST_SEED = 700_000;

/**
 * Veteran's score in the player's seat on each rung and how often it wins three stars, with and without the rung's idea.
 * LADDER names the enemy's levels, such as `master`.
 */
export default async function ladder(): Promise<Figures> {
  const levels = chosen("LADDER", Object.keys(GAMES));
  const script = await bundledWorker(new URL("../ladder/worker.ts", import.meta.url));
  return withPool({ script, data: null, workers: availableParallelism() }, async (pool) => {
    const figures: Figures = {};
    for (const { id, level } of LADDER.filter((rung) => levels.includes(rung.level))) {
      for (const heedless of [false, true]) {
        const games: Answer[] = [];
        await pool.run(GAMES[level], async (worker, n) => {
          const task: Task = { rung: id, heedless, seed: FIRST_SEED + n };
          games.push((await ask(worker, task)) as Answer);
        });
        const name = heedless ? `${id}Heedless` : id;
        figures[name] = meanBy(games, ({ score }) => score);
        figures[`${name}Stars`] = meanBy(games, ({ stars }) => Number(stars === MAX_STARS));
      }
    }
    return figures;
  });
}
