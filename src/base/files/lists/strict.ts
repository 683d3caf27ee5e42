import { ok, refuse, type Result } from "../../core/result";
import type { Draft } from "./draft";
import type { ReadingNotes, Unreadable } from "./lines";

const MAX_PROBLEMS = 20;

/** A draft taken as it stands, where nobody can correct it: a doubt is a note, and any problem refuses it. */
export function strictly<Entry, Value>(
  drafted: Result<Draft<Entry, Value>, Unreadable>,
): Result<ReadingNotes & { readonly value: Value }, Unreadable> {
  if (!drafted.ok) return drafted;
  const { kind, lines, problemIn, build } = drafted.value;
  const faults = lines.flatMap(({ number, entries }) =>
    entries.flatMap((entry) => {
      const message = problemIn(entry);
      return message === null ? [] : [{ line: number, message }];
    }),
  );
  if (faults.length > 0) return refuse({ problems: faults.slice(0, MAX_PROBLEMS) });
  const { value, notes, problems } = build(lines);
  if (problems.length > 0) return refuse({ problems: problems.slice(0, MAX_PROBLEMS) });
  const doubts = lines.flatMap(({ number, doubts: own }) =>
    own.map(({ text, label }) => ({ line: number, text: `${text} The other reading: ${label}.` })),
  );
  return ok({
    kind,
    value,
    notes: [...notes.map(({ line, text }) => ({ line, text })), ...doubts].sort(
      (one, other) => (one.line ?? 0) - (other.line ?? 0),
    ),
  });
}
