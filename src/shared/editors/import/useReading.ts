import { useEffect, useState } from "react";
import type { Result } from "../../../base/core/result";
import type { Draft } from "../../../base/files/lists/draft";
import { unreadable, type Unreadable } from "../../../base/files/lists/lines";
import { bytesOf } from "../../storage/upload";
import type { Reader } from "./kind";

type Outcome<Entry, Value> = Result<Draft<Entry, Value>, Unreadable>;
type Source = File | string | null;

const TYPING_PAUSE_MS = 200;

async function outcomeOf<Entry, Value>(
  source: File | string,
  read: Reader<Entry, Value>,
): Promise<Outcome<Entry, Value>> {
  if (typeof source === "string") return read(source);
  const bytes = await bytesOf(source);
  return bytes.ok ? read(bytes.value, source.name) : unreadable(null, bytes.refusal.message);
}

/** The last outcome stays while the next is worked out, so that typing doesn't make it flicker. */
export function useReading<Entry, Value>(
  source: Source,
  read: Reader<Entry, Value>,
): { outcome: Outcome<Entry, Value> | null; stale: boolean } {
  const [last, setLast] = useState<{
    source: Source;
    read: typeof read;
    outcome: Outcome<Entry, Value> | null;
  }>({
    source: null,
    read,
    outcome: null,
  });
  useEffect(() => {
    let wanted = true;
    async function update(): Promise<void> {
      const outcome =
        source === null
          ? null
          : await outcomeOf(source, read).catch((error: unknown) =>
              unreadable(null, `Reading failed: ${String(error)}`),
            );
      if (wanted) setLast({ source, read, outcome });
    }
    const timer = setTimeout(() => void update(), typeof source === "string" ? TYPING_PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [source, read]);
  return { outcome: last.outcome, stale: last.source !== source || (source !== null && last.read !== read) };
}
