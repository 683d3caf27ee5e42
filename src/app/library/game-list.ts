import { create } from "zustand";
import { forget } from "../../shared/storage/game-writer";
import { nameGame } from "../../shared/storage/names";
import { loadRecord, removeRecord, replaceRecord } from "../../shared/storage/records";
import { failureOf, offerUndo, useStorageStatus } from "../../shared/storage/status";
import { addRecord, listGames, type ListedGame } from "./games";

/** Null until they have been read. */
export const useGameList = create<{ games: readonly ListedGame[] | null }>(() => ({ games: null }));

let readings = 0;

export async function refreshGames(): Promise<void> {
  const reading = ++readings;
  const games = await listGames();
  if (reading === readings) useGameList.setState({ games });
}

function replace(id: string, ...by: ListedGame[]): void {
  useGameList.setState(({ games }) => ({
    games: games?.flatMap((game) => (game.id === id ? by : [game])) ?? null,
  }));
}

export async function renameGame(game: ListedGame, name: string): Promise<void> {
  replace(game.id, { ...game, name });
  if (!(await nameGame(game.id, name))) useStorageStatus.setState({ shelfFailure: "forbidden" });
}

/** `title` is what the offer to undo calls it. */
export async function deleteGame({ id, savedAt, name, match }: ListedGame, title: string): Promise<void> {
  await forget(id);
  // Read afresh, as another tab may have played on since the list was made.
  const stored = await loadRecord(id).catch(() => null);
  const isLatest = stored && (!match.ok || stored.entries.length >= match.value.record.entries.length);
  await nameGame(id, null);
  // Where storage is forbidden, the game was only in memory.
  await removeRecord(id).catch(() => undefined);
  replace(id);

  async function bringBack(): Promise<void> {
    try {
      if (isLatest) await replaceRecord(id, stored, savedAt);
      else if (match.ok) await addRecord(match.value.record, savedAt);
    } catch (error) {
      if (match.ok) await addRecord(match.value.record, savedAt);
      else useStorageStatus.setState({ shelfFailure: failureOf(error) });
    }
    if (name !== null) await nameGame(id, name);
    await refreshGames();
  }
  offerUndo({ name: title, undo: () => void bringBack() });
}
