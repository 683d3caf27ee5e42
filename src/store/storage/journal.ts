// IndexedDB answers later, and a reload may come first. So what it has yet to confirm is also
// noted in localStorage, which writes at once.
import * as z from "zod/mini";
import { count } from "../../files/schema";

const PREFIX = "might-and-fate/journal/";

const noteSchema = z.object({
  savedAt: z.number(),
  /** How many entries were safely stored. */
  from: count,
  /** A stamped record without those entries. */
  tail: z.looseObject({ id: z.string(), entries: z.array(z.unknown()) }),
});

export type Note = z.output<typeof noteSchema>;

/** With no note, strikes out the one under this key. */
export function writeNote(key: string, note: Note | null): void {
  try {
    if (note) localStorage.setItem(PREFIX + key, JSON.stringify(note));
    else localStorage.removeItem(PREFIX + key);
  } catch {
    // It is only a second line of defence. The player is warned if the first fails.
  }
}

export function readNote(key: string): Note | null {
  try {
    const note: unknown = JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    // The parsed copy would have its keys in another order, and so differ from what is stored.
    return z.safeParse(noteSchema, note).success ? (note as Note) : null;
  } catch {
    return null;
  }
}

export function noteKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}
