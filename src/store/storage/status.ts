import { create } from "zustand";

export type Failure = "full" | "forbidden";

interface StorageStatus {
  /** The games that could not be stored, by id, the latest last. */
  readonly failures: ReadonlyMap<string, Failure>;
  /** Another tab played on first, so this tab's game carries on under a new id. */
  readonly copied: { readonly from: string; readonly to: string } | null;
}

export const useStorageStatus = create<StorageStatus>(() => ({ failures: new Map(), copied: null }));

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
