// Saved games of any kind, each opened by its own game.
import { ok, type Refused, type Result } from "../../base/core/result";
import { isFields } from "../../base/files/format";
import { problem, type Problem } from "../../base/files/problem";
import { openRecord, recordIn } from "../../base/files/record";
import { stateOf } from "../../base/match/match";
import {
  downloadGame,
  downloadText,
  importRecord,
  loadGame,
  savedFile,
  type OpenedGame,
} from "../../shared/library/games";
import { summarisers, summaryOf, type Summariser } from "../../shared/library/summary";
import { resume, unsavedGame, unsavedGames } from "../../shared/storage/game-writer";
import { loadName } from "../../shared/storage/names";
import { storedGames, type AnyRecord } from "../../shared/storage/records";
import { recovered } from "../../shared/storage/recovery";
import { tryReading } from "../../shared/storage/status";
import { loadSummary, storeSummary } from "../../shared/storage/summaries";
import { bytesOf } from "../../shared/storage/upload";
import { gameOf } from "../games";

export function notLoaded(): Refused<Problem> {
  return problem(
    "not-loaded",
    "The part of Might & Fate that plays this game could not be loaded. Check that it is still running, and reload the page.",
  );
}

/** From then on, that game's saves are summarised as they are written. Null if it can't be loaded. */
export async function loadSummariser(record: unknown): Promise<Summariser | null> {
  const { id, summariser } = gameOf(record);
  const loaded = await summariser().catch(() => null);
  if (loaded) summarisers.set(id, loaded);
  return loaded;
}

/** Checks a record of any game. Never rejects. */
export async function openAnyRecord(data: unknown): Promise<OpenedGame> {
  const [records] = await Promise.all([
    gameOf(data)
      .records()
      .catch(() => null),
    loadSummariser(data),
  ]);
  return records ? openRecord(records.schemas, data) : notLoaded();
}

/** A game may have been damaged, or mended, since it was summarised. Lists say what was last found. */
async function correctSummary(id: string, match: OpenedGame): Promise<void> {
  if (match.ok) {
    const summary = (await loadSummary(id))?.stage === "refused" ? summaryOf(match.value) : null;
    if (summary) await storeSummary(id, summary);
  } else if (["damaged", "later-version", "wrong-kind"].includes(match.refusal.code)) {
    await storeSummary(id, { stage: "refused", message: match.refusal.message });
  }
}

/** Opens a game only to look at it. */
export async function findGame(id: string): Promise<OpenedGame> {
  if (!unsavedGame(id)) await recovered(openAnyRecord);
  const match = await loadGame(id, openAnyRecord);
  // If this fails the list is out of date, and the game is none the worse.
  if (!unsavedGame(id)) await correctSummary(id, match).catch(() => undefined);
  return match;
}

/** Opens a game in order to play on. */
export async function openGame(id: string): Promise<OpenedGame> {
  const [match] = await Promise.all([findGame(id), loadName(id)]);
  if (match.ok) resume(match.value.record);
  return match;
}

export interface SavedGame {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

/** Newest first. If storage can't be read, there are only this page's, and `unread` says so. */
export async function savedGames(): Promise<SavedGame[]> {
  await recovered(openAnyRecord);
  const unsaved = unsavedGames().map(({ record, savedAt }) => ({ id: record.id, savedAt }));
  const stored = (await tryReading("games", storedGames())) ?? [];
  const ids = new Set(unsaved.map(({ id }) => id));
  return [...unsaved, ...stored.filter(({ id }) => !ids.has(id))].sort(
    (one, other) => other.savedAt - one.savedAt,
  );
}

/** A game that won't open is taken to hold secrets if its set-up allows them. */
export async function holdsSecrets(file: unknown): Promise<boolean> {
  const { mayHoldSecrets, records } = gameOf(file);
  if (!isFields(file) || !mayHoldSecrets?.(file.setup)) return false;
  const match = await openAnyRecord(file);
  return !match.ok || (await records()).game.hasSecrets(stateOf(match.value));
}

/** Downloads whatever is kept under this id, even if it won't open. False if there is nothing. */
export async function downloadSaved(id: string): Promise<boolean> {
  const match = await findGame(id);
  if (match.ok) {
    const { game } = await gameOf(match.value.record).records();
    downloadGame(match.value.record, game.hasSecrets(stateOf(match.value)));
    return true;
  }
  const file = await savedFile(id);
  if (file) void downloadText(id, JSON.stringify(file), await holdsSecrets(file));
  return file !== null;
}

export async function addRecord(record: AnyRecord, savedAt: number): ReturnType<typeof importRecord> {
  await recovered(openAnyRecord);
  return importRecord(record, savedAt, openAnyRecord);
}

/** Gives the id of the imported game: a new one if its own belongs to a game that differs in any way. */
export async function importGame(file: File): Promise<Result<string, Problem>> {
  const bytes = await bytesOf(file);
  const data = bytes.ok ? recordIn(bytes.value) : bytes;
  const match = data.ok ? await openAnyRecord(data.value) : data;
  return match.ok ? ok((await addRecord(match.value.record, Date.now())).id) : match;
}
