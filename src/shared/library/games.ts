import { deepEqual } from "../../base/core/equal";
import { ok, type Result } from "../../base/core/result";
import { withHeader } from "../../base/files/format";
import { problem, type Problem } from "../../base/files/problem";
import { RECORD_FORMAT, writeRecord } from "../../base/files/record";
import { openMatch, type Match } from "../../base/match/match";
import { distinctName, untagged, type Tag } from "../../base/words/distinct-name";
import type { Named } from "../../base/words/sides";
import { download, fileStem } from "../storage/download";
import { saveRecord, unsavedGame } from "../storage/game-writer";
import { gameNames, knownName, loadName, nameGame } from "../storage/names";
import { loadRecord, type AnyRecord, type StoredRecord } from "../storage/records";
import { failureOf, tryReading } from "../storage/status";
import { warnOfSecrets } from "./export-warning";
import { summaryOf, titleOf } from "./summary";

export type AnyMatch = Match<Named>;
export type OpenedGame = Result<AnyMatch, Problem>;

/** Checks a record from a file or from storage. */
export type Opener = (data: unknown) => OpenedGame | Promise<OpenedGame>;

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
      : problem(
          "unreadable",
          failureOf(error) === "lost"
            ? "This browser's storage has stopped answering. Reload the page to try again."
            : failureOf(error) === "lost"
              ? "This browser’s storage has stopped answering. Reload to try again."
              : "This browser does not allow Might & Fate to read its saved games.",
        );
  }
}

export async function loadGame(id: string, open: Opener): Promise<OpenedGame> {
  return fromMemory(id) ?? fromStorage(id, open);
}

/** Call after every command, with the whole record. A failure to store it shows in `useStorageStatus`. */
export function saveGame(record: AnyRecord, match = openMatch(record)): void {
  void saveRecord(record, Date.now(), summaryOf(match as AnyMatch));
}

/** Names a game that has just been made from another, so that the library tells the two apart. Gives its id. */
export function nameAfter(original: AnyMatch, id: string, tag: Tag): string {
  const [given, made] = [knownName(original.record.id), fromMemory(id)];
  // A title is not carried over, since the sides may have changed.
  const name =
    given !== null && untagged(given) !== titleOf(original)
      ? given
      : titleOf(made?.ok ? made.value : original);
  void gameNames().then((taken) => nameGame(id, distinctName(name, taken, tag)));
  return id;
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

/** Whatever is kept under this id, as a file would hold it, and unchecked. Null too if it can't be read. */
export async function savedFile(id: string): Promise<StoredRecord | null> {
  const unsaved = unsavedGame(id);
  const file = unsaved
    ? withHeader(RECORD_FORMAT, { ...unsaved.record })
    : await tryReading("games", loadRecord(id));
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
  const stem = record.id.slice(0, 56);
  async function keep(id: string, arrival: Arrival): Promise<{ id: string; arrival: Arrival }> {
    const match = openMatch({ ...record, id }) as AnyMatch;
    await saveRecord(match.record, savedAt, summaryOf(match));
    const given = typeof name === "string" ? name : null;
    const called =
      arrival === "copied" ? distinctName(given ?? titleOf(match), await gameNames(), "copy") : given;
    if (called !== null) await nameGame(id, called);
    return { id, arrival };
  }
  let unread = false;
  for (let copy = 1; ; copy++) {
    const id: string = unread ? `${stem}-u${copy}` : copy === 1 ? record.id : `${stem}-${copy}`;
    const present = await loadGame(id, open);
    if (present.ok && deepEqual(present.value.record, { ...record, id })) return { id, arrival: "present" };
    if (present.ok) continue;
    const { code } = present.refusal;
    if (unread && ["missing", "unreadable"].includes(code)) return keep(id, "added");
    if (code === "missing") return keep(id, copy === 1 ? "added" : "copied");
    // A game may be stored under this id, and writing there could change it. This one can be played beside it.
    if (code === "unreadable") unread = true;
  }
}
