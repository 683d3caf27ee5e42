import { storedGames } from "../storage/records";
import { tryReading } from "../storage/status";
import { loadSummary, storedStages } from "../storage/summaries";

async function search(rung: string): Promise<string | null> {
  const [games, stages] = await Promise.all([storedGames(), storedStages()]);
  for (const { id } of games.filter((game) => stages.get(game.id) === "unfinished")) {
    const summary = await loadSummary(id);
    if (summary?.stage === "unfinished" && summary.battle === rung) return id;
  }
  return null;
}

/** The id of the latest unfinished game on a rung of the ladder. A failed read shows in `useStorageStatus`. */
export function unfinishedBattle(rung: string): Promise<string | null> {
  return tryReading("games", search(rung));
}
