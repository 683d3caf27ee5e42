import { useEffect, useState } from "react";
import { refuse, type Result } from "../../../base/core/result";
import type { Note } from "../../../base/files/lists/lines";
import { MAX_BYTES, tooLarge, type Contents } from "../../../base/files/read";

/** What every reader reports beside the thing that it read. */
export interface Understood {
  readonly kind: string;
  readonly notes: readonly Note[];
  /** What makes a draft of it, but doesn't stop it being saved. */
  readonly mistakes?: readonly Note[];
}

export type Outcome<R> = Result<
  R,
  { readonly problems: readonly { readonly line: number | null; readonly message: string }[] }
>;

export type Reader<R> = (contents: Contents, fileName?: string) => Promise<Outcome<R>>;

type Source = File | string | null;

const TYPING_PAUSE_MS = 200;

function failure(message: string): Outcome<never> {
  return refuse({ problems: [{ line: null, message }] });
}

async function outcomeOf<R>(
  source: File | string,
  loadReader: () => Promise<Reader<R>>,
): Promise<Outcome<R>> {
  const read = await loadReader().catch(() => null);
  if (!read) return failure("The reader could not be loaded. Check the connection, then reload the page.");
  if (typeof source === "string") return read(source);
  if (source.size > MAX_BYTES) return failure(tooLarge().refusal.message);
  const bytes = await source.arrayBuffer().catch(() => null);
  if (!bytes) return failure("The file could not be opened. It may be a folder, or have been moved.");
  return read(new Uint8Array(bytes), source.name);
}

/** The last outcome stays while the next is worked out, so that typing doesn't make it flicker. */
export function useReading<R>(
  source: Source,
  loadReader: () => Promise<Reader<R>>,
): { outcome: Outcome<R> | null; stale: boolean } {
  const [last, setLast] = useState<{ source: Source; outcome: Outcome<R> | null }>({
    source: null,
    outcome: null,
  });
  useEffect(() => {
    let wanted = true;
    async function read(): Promise<void> {
      const outcome =
        source === null
          ? null
          : await outcomeOf(source, loadReader).catch((error: unknown) =>
              failure(`Reading failed: ${String(error)}`),
            );
      if (wanted) setLast({ source, outcome });
    }
    const timer = setTimeout(() => void read(), typeof source === "string" ? TYPING_PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [source, loadReader]);
  return { outcome: last.outcome, stale: last.source !== source };
}
