import { ok, type Result } from "../core/result";
import { mightSchemas } from "../files/might/game";
import { problem, type Problem } from "../files/problem";
import { MOST_BYTES, tooLarge } from "../files/read";
import { openRecord, readRecord, writeRecord } from "../files/record";
import { openMatch, type Match } from "../match/match";
import type { GameRecord } from "../match/record";
import type { Might } from "../rules/might/game";
import { download } from "./storage/download";
import { freshId } from "./storage/identity";
import { keep, resume, unsavedGame, unsavedGames } from "./storage/keeper";
import { isSame, loadRecord, storedGames } from "./storage/records";
import { recovered } from "./storage/recovery";

export type { Problem };
export { freshIdentity } from "./storage/identity";

export type OpenedGame = Result<Match<Might>, Problem>;

export interface ListedGame {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly match: OpenedGame;
}

function check(data: unknown): OpenedGame {
  return openRecord(mightSchemas, data);
}

function fromMemory(id: string): OpenedGame | null {
  const unsaved = unsavedGame(id);
  return unsaved && ok(openMatch(unsaved.record as GameRecord<Might>));
}

async function fromStorage(id: string): Promise<OpenedGame> {
  try {
    const stored = await loadRecord(id);
    return stored ? check(stored) : problem("missing", "No game with this address is saved in this browser.");
  } catch (error) {
    return error instanceof DOMException && error.name === "VersionError"
      ? problem("unreadable", "A later version of Might & Fate has saved games here. Update it to open them.")
      : problem("unreadable", "This browser does not allow Might & Fate to read its saved games.");
  }
}

async function findGame(id: string): Promise<OpenedGame> {
  if (!unsavedGame(id)) await recovered(check);
  return fromMemory(id) ?? fromStorage(id);
}

/** Call after every command, with the whole record. A failure to store it shows in `useStorageStatus`. */
export function keepGame(record: GameRecord<Might>): void {
  void keep(record, Date.now());
}

/** Opens a game in order to play on. */
export async function openGame(id: string): Promise<OpenedGame> {
  const match = await findGame(id);
  if (match.ok) resume(match.value.record);
  return match;
}

/** Newest first. Only the games listed are read. */
export async function listGames(limit = Infinity): Promise<ListedGame[]> {
  await recovered(check);
  const unsaved = unsavedGames().map(({ record, savedAt }) => ({ id: record.id, savedAt }));
  const stored = await storedGames().catch(() => []);
  const latest = [...unsaved, ...stored.filter(({ id }) => !unsaved.some((game) => game.id === id))]
    .sort((one, other) => other.savedAt - one.savedAt)
    .slice(0, limit);
  return Promise.all(latest.map(async (game) => ({ ...game, match: await findGame(game.id) })));
}

function downloadText(id: string, json: string): void {
  download(`might-and-fate-${id}.json`, json, "application/json");
}

export function downloadGame(record: GameRecord<Might>): void {
  downloadText(record.id, writeRecord(record));
}

/** Downloads whatever is kept under this id, even if it won't open. False if there is nothing. */
export async function downloadKept(id: string): Promise<boolean> {
  const match = await findGame(id);
  if (match.ok) {
    downloadGame(match.value.record);
    return true;
  }
  const stored = await loadRecord(id).catch(() => null);
  if (stored) downloadText(id, JSON.stringify(stored));
  return stored !== null;
}

/** Gives the id of the imported game: a new one if its own belongs to a game that differs in any way. */
export async function importGame(file: File): Promise<Result<string, Problem>> {
  if (file.size > MOST_BYTES) return tooLarge();
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return problem("unreadable", "The file could not be read. It may have been moved or deleted.");
  const match = readRecord(mightSchemas, new Uint8Array(bytes));
  if (!match.ok) return match;
  const { record } = match.value;
  const present = await findGame(record.id);
  if (present.ok && isSame(present.value.record, record)) return ok(record.id);
  const id = !present.ok && present.refusal.code === "missing" ? record.id : freshId();
  await keep({ ...record, id }, Date.now());
  return ok(id);
}
