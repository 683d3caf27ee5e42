// The library's items in memory, kept in step with storage and with other tabs.
import { create } from "zustand";
import { deepEqual } from "../../base/core/equal";
import { freshId } from "./identity";
import { askToPersist } from "./persistence";
import { itemNotes, loadRows, storeChanges, versionOf, type Change, type Row } from "./rows";
import { failureOf, tryReading, useStorageStatus } from "./status";

interface Rows {
  readonly rows: ReadonlyMap<string, Row>;
  /** A read has been tried. The status says whether it failed. */
  readonly loaded: boolean;
}

export type Draft = Pick<Row, "kind" | "savedAt" | "file"> & { readonly id: string };

export const useRows = create<Rows>(() => ({ rows: new Map(), loaded: false }));

const writer = freshId();
let serial = 0;
/** The version in storage that this page's copy of each item comes from. */
const bases = new Map<string, string>();
const unsaved = new Map<string, Change>();
let held: string | null = null;
let otherTabs: BroadcastChannel | undefined;
let started = false;
let queue = Promise.resolve();

/** Reads and writes take turns, so that a read never brings back what a write has replaced. */
function inTurn(job: () => Promise<void>): Promise<void> {
  queue = queue.then(job);
  return queue;
}

async function read(): Promise<void> {
  const stored = await tryReading("items", loadRows());
  const { rows: before } = useRows.getState();
  if (!stored) {
    useRows.setState({ loaded: true });
    return;
  }
  const rows = new Map<string, Row>();
  for (const id of new Set([...stored.keys(), ...before.keys()])) {
    const [ours, theirs] = [before.get(id), stored.get(id)];
    const unchanged = ours && theirs && versionOf(ours) === versionOf(theirs);
    if (unsaved.has(id) || unchanged || (id === held && !theirs)) {
      if (ours) rows.set(id, ours);
    } else if (theirs) {
      rows.set(id, theirs);
      bases.set(id, versionOf(theirs));
    }
  }
  useRows.setState({ rows, loaded: true });
}

async function store(changes: readonly Change[]): Promise<boolean> {
  const copy = (await storeChanges(changes)).at(-1);
  if (copy !== undefined) useStorageStatus.setState({ setAside: copy });
  otherTabs?.postMessage(null);
  return copy !== undefined;
}

async function write(): Promise<void> {
  const changes = [...unsaved.values()];
  if (changes.length === 0) return;
  try {
    const copied = await store(changes);
    for (const change of changes) {
      bases.set(change.id, versionOf(change.row));
      if (unsaved.get(change.id) !== change) continue;
      unsaved.delete(change.id);
      itemNotes.write(`${writer}/${change.id}`, null);
    }
    useStorageStatus.setState({ shelfFailure: null });
    void askToPersist();
    if (copied || useStorageStatus.getState().unread.has("items")) await read();
  } catch (error) {
    useStorageStatus.setState({ shelfFailure: failureOf(error) });
  }
}

/** Finishes the writes that an earlier page left unconfirmed. */
async function recover(): Promise<void> {
  for (const key of itemNotes.keys()) {
    const note = itemNotes.read(key);
    if (!note || note.row.writer === writer) continue;
    try {
      await store([note]);
      if (deepEqual(note, itemNotes.read(key))) itemNotes.write(key, null);
    } catch {
      // Storage is still failing, so this page takes the change over, and its warning with it.
      if (unsaved.has(note.id)) continue;
      if (note.base !== null) bases.set(note.id, note.base);
      itemNotes.write(key, null);
      void change([{ ...note.row, id: note.id }]);
    }
  }
}

function listenToOtherTabs(): void {
  try {
    otherTabs = new BroadcastChannel("might-and-fate/items");
    otherTabs.onmessage = () => void inTurn(read);
  } catch {
    // Firefox refuses where site data is blocked, and then tabs have nothing to share.
  }
}

/** Settles once the items have been read, and every change so far has been tried. Never rejects. */
export function settled(): Promise<void> {
  if (started) return queue;
  started = true;
  if (typeof window !== "undefined") listenToOtherTabs();
  return inTurn(() => recover().then(read));
}

/** Reads the items again. Memory is stale once storage has been cleared, and not every browser says when. */
export function reread(): Promise<void> {
  void settled();
  return inTurn(read);
}

/** All that storage holds and all that this page does. Unlike `reread`, it forgets nothing. */
export async function everyRow(): Promise<{ rows: ReadonlyMap<string, Row>; whole: boolean }> {
  await settled();
  const stored = await tryReading("items", loadRows());
  const rows = new Map([...useRows.getState().rows, ...(stored ?? [])]);
  for (const [id, { row }] of unsaved) {
    if (row.file === null) rows.delete(id);
    else rows.set(id, row);
  }
  return { rows, whole: stored !== null };
}

export function isUnsaved(id: string): boolean {
  return unsaved.has(id);
}

/** Takes effect in memory at once. A write that fails is tried again with the next. */
export function change(drafts: readonly Draft[]): Promise<void> {
  const rows = new Map(useRows.getState().rows);
  for (const { id, kind, savedAt, file } of drafts) {
    const next = { id, row: { kind, savedAt, writer, serial: ++serial, file }, base: bases.get(id) ?? null };
    if (file === null) rows.delete(id);
    else rows.set(id, next.row);
    unsaved.set(id, next);
    // Many at once come from a backup, which is its own second copy.
    if (drafts.length === 1) itemNotes.write(`${writer}/${id}`, next);
  }
  useRows.setState({ rows });
  void settled();
  return inTurn(write);
}

/** Keeps an item while its editor is open, even if it goes from storage. Gives the function that lets go. */
export function hold(id: string): () => void {
  held = id;
  return () => {
    held = null;
    void inTurn(read);
  };
}
