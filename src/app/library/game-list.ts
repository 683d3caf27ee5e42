import { create } from "zustand";
import { forget, saveRecord, unsavedGame } from "../../shared/storage/game-writer";
import { nameGame } from "../../shared/storage/names";
import { loadRecord, removeRecord, replaceRecord, type StoredRecord } from "../../shared/storage/records";
import { failureOf, offerUndo, useStorageStatus } from "../../shared/storage/status";
import { addRecord, openAnyRecord } from "./games";
import type { ListedGame } from "./listing";

/** Counts the changes to the saved games, after each of which a shelf reads them again. */
export const useGameChanges = create<number>(() => 0);

export function refreshGames(): void {
  useGameChanges.setState((changes) => changes + 1, true);
}

export async function renameGame({ id }: ListedGame, name: string): Promise<void> {
  if (!(await nameGame(id, name))) useStorageStatus.setState({ shelfFailure: "forbidden" });
  refreshGames();
}

/** `title` is what the offer to undo calls it. */
export async function deleteGame({ id, savedAt, name }: ListedGame, title: string): Promise<void> {
  const unsaved = unsavedGame(id);
  await forget(id);
  let stored: StoredRecord | null = null;
  try {
    // What can't be read first could not be brought back, so it stays.
    stored = await loadRecord(id);
    await removeRecord(id);
  } catch (error) {
    // Where storage is forbidden, the game was only in memory.
    if (!unsaved) {
      useStorageStatus.setState({ shelfFailure: failureOf(error) });
      return;
    }
  }
  await nameGame(id, null);
  refreshGames();

  async function putBack(record: StoredRecord): Promise<void> {
    try {
      await replaceRecord(id, record, savedAt);
    } catch (error) {
      const match = await openAnyRecord(record);
      if (match.ok) await addRecord(match.value.record, savedAt);
      else useStorageStatus.setState({ shelfFailure: failureOf(error) });
    }
  }

  async function bringBack(): Promise<void> {
    if (stored) await putBack(stored);
    if (unsaved) await saveRecord(unsaved.record, unsaved.savedAt, unsaved.summary);
    if (name !== null) await nameGame(id, name);
    refreshGames();
  }
  if (stored ?? unsaved) offerUndo({ name: title, undo: () => void bringBack() });
}
