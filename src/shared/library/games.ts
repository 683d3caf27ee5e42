import { openAnyRecord, type AnyMatch, type OpenedGame } from "../../app/library/game-kinds";
import { deepEqual } from "../../base/core/equal";
import { ok, type Result } from "../../base/core/result";
import { isFields, withHeader } from "../../base/files/format";
import { problem, type Problem } from "../../base/files/problem";
import { openRecord, RECORD_FORMAT, recordIn, writeRecord } from "../../base/files/record";
import { openMatch, stateOf } from "../../base/match/match";
import { mightSchemas } from "../../might/files/game";
import { might } from "../../might/rules/game";
import { download, fileStem } from "../storage/download";
import { resume, saveRecord, unsavedGame, unsavedGames } from "../storage/game-writer";
import { knownName, loadName, nameGame } from "../storage/names";
import { loadRecord, storedGames, type AnyRecord, type StoredRecord } from "../storage/records";
import { recovered } from "../storage/recovery";
import { bytesOf } from "../storage/upload";
import { warnOfSecrets } from "./export-warning";

export type { OpenedGame, Problem };
export { freshIdentity } from "../storage/identity";

export interface ListedGame {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** Null until the players give it one. */
  readonly name: string | null;
  readonly match: OpenedGame;
}

function fromMemory(id: string): OpenedGame | null {
  const unsaved = unsavedGame(id);
  return unsaved && ok(openMatch(unsaved.record) as AnyMatch);
}

async function fromStorage(id: string): Promise<OpenedGame> {
  try {
    const stored = await loadRecord(id);
    return stored
      ? await openAnyRecord(stored)
      : problem("missing", "No game with this address is saved in this browser.");
  } catch (error) {
    return error instanceof DOMException && error.name === "VersionError"
      ? problem("unreadable", "A later version of Might & Fate has saved games here. Update it to open them.")
      : problem("unreadable", "This browser does not allow Might & Fate to read its saved games.");
  }
}

async function findGame(id: string): Promise<OpenedGame> {
  if (!unsavedGame(id)) await recovered(openAnyRecord);
  return fromMemory(id) ?? fromStorage(id);
}

/** Call after every command, with the whole record. A failure to store it shows in `useStorageStatus`. */
export function saveGame(record: AnyRecord): void {
  void saveRecord(record, Date.now());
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

function named<T extends object>(id: string, record: T): T {
  const name = knownName(id);
  return name === null ? record : { name, ...record };
}

/** Of a game that won't open, only the set-up can tell, so one with secret missions is taken to hold them. */
export function holdsSecrets(file: unknown): boolean {
  const options = isFields(file) && isFields(file.setup) ? file.setup.options : null;
  if (!isFields(options) || options.missions !== "competitive") return false;
  const match = openRecord(mightSchemas, file);
  return !match.ok || might.hasSecrets(stateOf(match.value));
}

async function downloadText(id: string, json: string, secret: boolean): Promise<void> {
  if (secret && !(await warnOfSecrets("game"))) return;
  download(`${fileStem(knownName(id) ?? "might-and-fate", "game")}-${id}.json`, json, "application/json");
}

export function downloadGame(record: AnyRecord): void {
  const secret = holdsSecrets(withHeader(RECORD_FORMAT, record));
  void downloadText(record.id, writeRecord(named(record.id, record)), secret);
}

/** Whatever is kept under this id, as a file would hold it, and unchecked. */
export async function savedFile(id: string): Promise<StoredRecord | null> {
  const unsaved = unsavedGame(id);
  const file = unsaved
    ? withHeader(RECORD_FORMAT, { ...unsaved.record })
    : await loadRecord(id).catch(() => null);
  await loadName(id);
  return file && named(id, file);
}

/** Downloads whatever is kept under this id, even if it won't open. False if there is nothing. */
export async function downloadSaved(id: string): Promise<boolean> {
  const match = await findGame(id);
  if (match.ok) {
    downloadGame(match.value.record);
    return true;
  }
  const file = await savedFile(id);
  if (file) void downloadText(id, JSON.stringify(file), holdsSecrets(file));
  return file !== null;
}

/** How something from a file was taken in: as it was, not at all, or beside one that differs. */
export type Arrival = "added" | "present" | "copied";

/** Never changes a saved game. The ids of copies follow from the game's, so that none is made twice. */
export async function importRecord(
  arriving: AnyRecord & { readonly name?: unknown },
  savedAt: number,
): Promise<{ id: string; arrival: Arrival }> {
  const { name, ...record } = arriving;
  for (let copy = 1; ; copy++) {
    const id = copy === 1 ? record.id : `${record.id.slice(0, 56)}-${copy}`;
    const present = await findGame(id);
    if (present.ok && deepEqual(present.value.record, { ...record, id })) return { id, arrival: "present" };
    if (present.ok || !["missing", "unreadable"].includes(present.refusal.code)) continue;
    await saveRecord({ ...record, id }, savedAt);
    if (typeof name === "string") await nameGame(id, name);
    return { id, arrival: copy === 1 ? "added" : "copied" };
  }
}

/** Gives the id of the imported game: a new one if its own belongs to a game that differs in any way. */
export async function importGame(file: File): Promise<Result<string, Problem>> {
  const bytes = await bytesOf(file);
  const data = bytes.ok ? recordIn(bytes.value) : bytes;
  const match = data.ok ? await openAnyRecord(data.value) : data;
  return match.ok ? ok((await importRecord(match.value.record, Date.now())).id) : match;
}
