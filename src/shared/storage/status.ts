import { create } from "zustand";

export type Failure = "full" | "forbidden" | "lost";

export const CAUSES: Readonly<Record<Failure, string>> = {
  full: "This browser's storage is full",
  forbidden: "This browser does not allow storage",
  lost: "This browser's storage has stopped answering",
};

/** What is read from storage on its own, and so can fail on its own. */
export type Reading = "games" | "items" | "names";

interface StorageStatus {
  /** What could not be read when last tried. No screen may then say that there is none of it. */
  readonly unread: ReadonlyMap<Reading, Failure>;
  /** The browser has cleared or closed our storage, so this page may show what is no longer in it. */
  readonly cleared: boolean;
  /** The games that could not be stored, by id, the latest last. */
  readonly failures: ReadonlyMap<string, Failure>;
  /** Another tab played on first, so this tab's game carries on under a new id. */
  readonly copied: { readonly from: string; readonly to: string } | null;
  /** Why the library's latest changes could not be stored. */
  readonly shelfFailure: Failure | null;
  /** Two tabs changed one item. This is the name under which the other tab's version was kept. */
  readonly setAside: string | null;
  /** Choices were too large to be kept over a reload. */
  readonly unremembered: boolean;
  /** What can still be brought back, the latest last. */
  readonly deleted: readonly Deletion[];
}

export interface Deletion {
  readonly name: string;
  readonly undo: () => void;
}

export const useStorageStatus = create<StorageStatus>(() => ({
  unread: new Map(),
  cleared: false,
  failures: new Map(),
  copied: null,
  shelfFailure: null,
  setAside: null,
  unremembered: false,
  deleted: [],
}));

export function failureOf(error: unknown): Failure {
  const name = error instanceof DOMException ? error.name : "";
  if (name === "QuotaExceededError") return "full";
  return ["UnknownError", "InvalidStateError", "AbortError"].includes(name) ? "lost" : "forbidden";
}

/** Gives what was read, or null under a notice that offers a reload. A later success takes the notice down. */
export async function tryReading<T>(what: Reading, reading: Promise<T>): Promise<T | null> {
  const [value, failure] = await reading.then(
    (read) => [read, null] as const,
    (error: unknown) => [null, failureOf(error)] as const,
  );
  const unread = new Map(useStorageStatus.getState().unread);
  if ((unread.get(what) ?? null) === failure) return value;
  if (failure) unread.set(what, failure);
  else unread.delete(what);
  useStorageStatus.setState({ unread });
  return value;
}

export function useUnread(what: Reading): boolean {
  return useStorageStatus(({ unread }) => unread.has(what));
}

/** Whether a reload would lose something that storage has refused. */
export function useUnsaved(): boolean {
  return useStorageStatus(({ failures, shelfFailure }) => failures.size > 0 || shelfFailure !== null);
}

export function reportFailure(id: string, failure: Failure | null): void {
  const failures = new Map(useStorageStatus.getState().failures);
  if (!failures.delete(id) && !failure) return;
  if (failure) failures.set(id, failure);
  useStorageStatus.setState({ failures });
}

export function reportCopy(copied: StorageStatus["copied"]): void {
  useStorageStatus.setState({ copied });
}

export function offerUndo(deletion: Deletion): void {
  useStorageStatus.setState(({ deleted }) => ({ deleted: [...deleted, deletion] }));
}

export function undoDeletion(): void {
  const { deleted } = useStorageStatus.getState();
  useStorageStatus.setState({ deleted: deleted.slice(0, -1) });
  deleted.at(-1)?.undo();
}
