import { groupBy, sumBy } from "es-toolkit";
import { availableParallelism } from "node:os";
import { LEVELS } from "../../../src/base/core/level";
import { runInPool } from "../../../src/cli/pool";
import { bundledWorker } from "../games/bundle";
import type { Figures } from "../run";
import type { Tutored } from "../teaching/worker";

const GAMES = 12;

/** How often the tutor would warn each level, playing against Veteran. */
export default async function tutor(): Promise<Figures> {
  const script = await bundledWorker(new URL("../teaching/worker.ts", import.meta.url));
  const played: Tutored[] = [];
  await runInPool(
    { script, data: "tutor", tasks: GAMES * LEVELS.length, workers: availableParallelism() },
    (games) => played.push(...(games as Tutored[])),
  );
  const runs = Object.entries(groupBy(played, ({ game, level }) => `${game}-${level}`)).sort();
  return Object.fromEntries(
    runs.flatMap(([name, games]) => {
      const warnings = sumBy(games, (game) => game.warnings);
      return [
        [`${name}-a-game`, warnings / games.length],
        [`${name}-an-activation`, warnings / sumBy(games, (game) => game.activations)],
      ];
    }),
  );
}
