import { create } from "zustand";

export type Failure = "full" | "forbidden";

interface StorageStatus {
  /** The games that could not be stored, by id, the latest last. */
  readonly failures: ReadonlyMap<string, Failure>;
  /** Another tab played on first, so this tab's game carries on under a new id. */
  readonly copied: { readonly from: string; readonly to: string } | null;
  /** Why the library's latest changes could not be stored. */
  readonly shelfFailure: Failure | null;
  /** Two tabs changed one item. This is the name under which the other tab's version was kept. */
  readonly setAside: string | null;
  /** What can still be brought back, the latest last. */
  readonly deleted: readonly Deletion[];
}

export interface Deletion {
  readonly name: string;
  readonly undo: () => void;
}

export const useStorageStatus = create<StorageStatus>(() => ({
  failures: new Map(),
  copied: null,
  shelfFailure: null,
  setAside: null,
  deleted: [],
}));

export function failureOf(error: unknown): Failure {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "forbidden";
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
