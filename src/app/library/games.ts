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
import { resume, unsavedGame, unsavedGames } from "../../shared/storage/game-writer";
import { knownName, loadName } from "../../shared/storage/names";
import { storedGames, type AnyRecord } from "../../shared/storage/records";
import { recovered } from "../../shared/storage/recovery";
import { bytesOf } from "../../shared/storage/upload";
import { gameOf } from "../games";

export interface ListedGame {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** Null until the players give it one. */
  readonly name: string | null;
  readonly match: OpenedGame;
}

export function notLoaded(): Refused<Problem> {
  return problem(
    "not-loaded",
    "The part of Might & Fate that plays this game could not be loaded. Check that it is still running, and reload the page.",
  );
}

/** Checks a record of any game. Never rejects. */
export function openAnyRecord(data: unknown): Promise<OpenedGame> {
  return gameOf(data)
    .records()
    .then(({ schemas }) => openRecord(schemas, data), notLoaded);
}

async function findGame(id: string): Promise<OpenedGame> {
  if (!unsavedGame(id)) await recovered(openAnyRecord);
  return loadGame(id, openAnyRecord);
}

/** Opens a game in order to play on. */
export async function openGame(id: string): Promise<OpenedGame> {
  const [match] = await Promise.all([findGame(id), loadName(id)]);
  if (match.ok) resume(match.value.record);
  return match;
}

/** Newest first. */
export async function savedGames(): Promise<{ id: string; savedAt: number }[]> {
  await recovered(openAnyRecord);
  const unsaved = unsavedGames().map(({ record, savedAt }) => ({ id: record.id, savedAt }));
  const stored = await storedGames().catch(() => []);
  return [...unsaved, ...stored.filter(({ id }) => !unsaved.some((game) => game.id === id))].sort(
    (one, other) => other.savedAt - one.savedAt,
  );
}

/** Newest first. Only the games listed are read. */
export async function listGames(limit = Infinity): Promise<ListedGame[]> {
  const latest = (await savedGames()).slice(0, limit);
  return Promise.all(
    latest.map(async (game) => {
      const [match] = await Promise.all([findGame(game.id), loadName(game.id)]);
      return { ...game, name: knownName(game.id), match };
    }),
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
