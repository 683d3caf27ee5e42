import { deepEqual } from "../../../base/core/equal";
import type { Line } from "../../../base/files/lists/draft";

/** The entries that the player put in place of a line's own. With none, the line is skipped. */
export interface Corrections<Entry> {
  /** The lines as they were read when the latest correction was made. */
  readonly lines: readonly Line<Entry>[];
  /** By the line's index. */
  readonly entries: ReadonlyMap<number, readonly Entry[]>;
}

/** Only the parts that the player changed are kept, since the rest may come from lines that have been edited since. */
function rebased<Entry>(
  own: readonly Entry[],
  then: readonly Entry[],
  now: readonly Entry[],
): readonly Entry[] {
  if (own.length !== then.length || own.length !== now.length || deepEqual(then, now)) return own;
  return own.map((entry, index) => {
    const [before, after] = [then, now].map((entries) => new Map(Object.entries(entries[index] as object)));
    const parts = Object.entries(entry as object).map(([key, part]: [string, unknown]): [string, unknown] => [
      key,
      deepEqual(part, before?.get(key)) ? after?.get(key) : part,
    ]);
    return Object.fromEntries(parts) as Entry;
  });
}

/** Follows each corrected line to its place in an edited text. A line that was itself edited is read afresh. */
export function carried<Entry>(
  corrections: Corrections<Entry> | null,
  lines: readonly Line<Entry>[],
): Map<number, readonly Entry[]> {
  const moved = new Map<number, readonly Entry[]>();
  if (!corrections) return moved;
  const before = corrections.lines.map(({ text }) => text.trim());
  const after = lines.map(({ text }) => text.trim());
  // The unchanged ends are matched by place, which tells equal lines apart.
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const places = new Map<string, number[]>();
  after.slice(head, after.length - tail).forEach((text, index) => {
    places.set(text, [...(places.get(text) ?? []), head + index]);
  });
  before.forEach((text, index) => {
    const inTail = index >= before.length - tail;
    const place =
      index < head ? index : inTail ? index + after.length - before.length : places.get(text)?.shift();
    const entries = corrections.entries.get(index);
    if (entries && place !== undefined)
      moved.set(
        place,
        rebased(entries, corrections.lines[index]?.entries ?? [], lines[place]?.entries ?? []),
      );
  });
  return moved;
}

export function corrected<Entry>(line: Line<Entry>, entries: readonly Entry[] | undefined): Line<Entry> {
  return entries ? { ...line, entries, role: entries.length > 0 ? "entries" : "passed", doubts: [] } : line;
}
