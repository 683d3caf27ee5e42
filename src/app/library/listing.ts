// Lists of saved games, made from their summaries.
import { unsavedGame } from "../../shared/storage/game-writer";
import { knownName, loadName } from "../../shared/storage/names";
import { tryReading, useStorageStatus } from "../../shared/storage/status";
import { loadSummary, storedStages, type Stage, type Summary } from "../../shared/storage/summaries";
import { savedGames, type SavedGame } from "./games";
import { heldSummary, summarise } from "./summaries";

export interface ListedGame extends SavedGame {
  /** Null until the players give it one. */
  readonly name: string | null;
  readonly summary: Summary;
}

export interface Index {
  /** Newest first. */
  readonly games: readonly (SavedGame & { readonly stage: Stage })[];
  /** How many more have yet to be summarised. */
  readonly waiting: number;
}

/** How many games are summarised between one showing of a list and the next. */
const BATCH = 24;

/** Null if the reading fails. Unlike `tryReading`, a success takes down no notice of another failure. */
function orReport<T>(reading: Promise<T>): Promise<T | null> {
  return reading.catch(() => tryReading("games", reading));
}

/** Which games there are, after summarising the newest few that need it. */
async function readIndex(signal?: AbortSignal): Promise<Index> {
  const saved = await savedGames();
  const stages = await orReport(storedStages());
  const games: Index["games"][number][] = [];
  let [room, waiting] = [BATCH, 0];
  for (const game of saved) {
    let stage = heldSummary(game)?.stage ?? (unsavedGame(game.id) ? undefined : stages?.get(game.id));
    // One at a time, and each waits for storage, so the page answers in between.
    if (!stage && room-- > 0 && !signal?.aborted) stage = (await orReport(summarise(game)))?.stage;
    if (stage) games.push({ ...game, stage });
    else waiting++;
  }
  return { games, waiting };
}

/** Shows the index, and again as games are summarised, until all have been or it is called off. */
export async function followIndex(
  show: (index: Index) => Promise<void> | void,
  signal?: AbortSignal,
): Promise<void> {
  for (;;) {
    const index = await readIndex(signal);
    if (signal?.aborted) return;
    const failed = useStorageStatus.getState().unread.has("games");
    await show(index);
    if (index.waiting === 0 || failed) return;
  }
}

/** Reads these games' names and summaries, and leaves out any that can't be read. */
export async function listed(games: readonly SavedGame[]): Promise<ListedGame[]> {
  const found = await Promise.all(
    games.map(async ({ id, savedAt }) => {
      const game = { id, savedAt };
      const reading = async (): Promise<Summary> =>
        heldSummary(game) ?? (await loadSummary(id)) ?? summarise(game);
      const [summary] = await Promise.all([orReport(reading()), loadName(id)]);
      return summary ? [{ ...game, name: knownName(id), summary }] : [];
    }),
  );
  return found.flat();
}
