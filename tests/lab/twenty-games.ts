import { GRID_SETUP } from "../../src/content/grid/setup";
import { QUICK_SETUP } from "../../src/content/setup";
import { playGame, type Series } from "../../src/lab/series";

/** Whole records, so that a difference in the last digit of one position shows. */
export function twentyGames(): (string | null)[] {
  const { warbands } = QUICK_SETUP;
  const { forces } = GRID_SETUP;
  return Array.from({ length: 20 }, (_, index) => {
    const common = { bots: [index < 12 ? "veteran" : "novice", "novice"], seed: 7, save: true } as const;
    const series: Series =
      index % 3 === 2
        ? { ...common, game: "grid", armies: [forces.A, forces.B] }
        : { ...common, game: "might", armies: [warbands.A, warbands.B], missions: index % 3 === 1 };
    return playGame(series, index).record;
  });
}
