import { deepEqual } from "../../base/core/equal";
import { ok, type Result } from "../../base/core/result";
import { withHeader } from "../../base/files/format";
import { problem, type Problem } from "../../base/files/problem";
import { RECORD_FORMAT, writeRecord } from "../../base/files/record";
import { openMatch, stateOf, type Match } from "../../base/match/match";
import type { Named } from "../../base/words/sides";
import { download, fileStem } from "../storage/download";
import { saveRecord, unsavedGame } from "../storage/game-writer";
import { knownName, loadName, nameGame } from "../storage/names";
import { loadRecord, type AnyRecord, type StoredRecord } from "../storage/records";
import { warnOfSecrets } from "./export-warning";

export type AnyMatch = Match<Named>;
export type OpenedGame = Result<AnyMatch, Problem>;

/** Checks a record from a file or from storage. */
export type Opener = (data: unknown) => OpenedGame | Promise<OpenedGame>;

/** What to call a game that the players have not named. */
export function titleOf(match: AnyMatch): string {
  const { A, B } = stateOf(match).names;
  return `${A.warband} against ${B.warband}`;
}

function fromMemory(id: string): OpenedGame | null {
  const unsaved = unsavedGame(id);
  return unsaved && ok(openMatch(unsaved.record) as AnyMatch);
}

async function fromStorage(id: string, open: Opener): Promise<OpenedGame> {
  try {
    const stored = await loadRecord(id);
    return stored
      ? await open(stored)
      : problem("missing", "No game with this address is saved in this browser.");
  } catch (error) {
    return error instanceof DOMException && error.name === "VersionError"
      ? problem("unreadable", "A later version of Might & Fate has saved games here. Update it to open them.")
      : problem("unreadable", "This browser does not allow Might & Fate to read its saved games.");
  }
}

export async function loadGame(id: string, open: Opener): Promise<OpenedGame> {
  return fromMemory(id) ?? fromStorage(id, open);
}

/** Call after every command, with the whole record. A failure to store it shows in `useStorageStatus`. */
export function saveGame(record: AnyRecord): void {
  void saveRecord(record, Date.now());
}

function named<T extends object>(id: string, record: T): T {
  const name = knownName(id);
  return name === null ? record : { name, ...record };
}

export async function downloadText(id: string, json: string, secret: boolean): Promise<void> {
  if (secret && !(await warnOfSecrets("game"))) return;
  download(`${fileStem(knownName(id) ?? "might-and-fate", "game")}-${id}.json`, json, "application/json");
}

export function downloadGame(record: AnyRecord, secret: boolean): void {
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

/** How something from a file was taken in: as it was, not at all, or beside one that differs. */
export type Arrival = "added" | "present" | "copied";

/** Never changes a saved game. The ids of copies follow from the game's, so that none is made twice. */
export async function importRecord(
  arriving: AnyRecord & { readonly name?: unknown },
  savedAt: number,
  open: Opener,
): Promise<{ id: string; arrival: Arrival }> {
  const { name, ...record } = arriving;
  for (let copy = 1; ; copy++) {
    const id = copy === 1 ? record.id : `${record.id.slice(0, 56)}-${copy}`;
    const present = await loadGame(id, open);
    if (present.ok && deepEqual(present.value.record, { ...record, id })) return { id, arrival: "present" };
    if (present.ok || !["missing", "unreadable"].includes(present.refusal.code)) continue;
    await saveRecord({ ...record, id }, savedAt);
    if (typeof name === "string") await nameGame(id, name);
    return { id, arrival: copy === 1 ? "added" : "copied" };
  }
}
