// IndexedDB answers later, and a reload may come first. So what it has yet to confirm is also
// noted in localStorage, which writes at once.
import * as z from "zod/mini";
import { count, type Schema } from "../../base/files/schema";

interface Journal<Note> {
  /** With no note, strikes out the one under this key. */
  write(key: string, note: Note | null): void;
  read(key: string): Note | null;
  keys(): string[];
}

export function journal<Note>(prefix: string, schema: Schema<Note>): Journal<Note> {
  return {
    write(key, note) {
      try {
        if (note) localStorage.setItem(prefix + key, JSON.stringify(note));
        else localStorage.removeItem(prefix + key);
      } catch {
        // It is only a second line of defence. The player is warned if the first fails.
      }
    },
    read(key) {
      try {
        const note: unknown = JSON.parse(localStorage.getItem(prefix + key) ?? "null");
        // The parsed copy would lose the fields that the schema does not know.
        return z.safeParse(schema, note).success ? (note as Note) : null;
      } catch {
        return null;
      }
    },
    keys() {
      try {
        return Object.keys(localStorage).flatMap((key) =>
          key.startsWith(prefix) ? key.slice(prefix.length) : [],
        );
      } catch {
        return [];
      }
    },
  };
}

export const gameNotes = journal(
  "might-and-fate/journal/",
  z.object({
    savedAt: z.number(),
    /** How many entries were safely stored. */
    from: count,
    /** A record with its header, but without those entries. */
    tail: z.looseObject({ id: z.string(), entries: z.array(z.unknown()) }),
  }),
);
