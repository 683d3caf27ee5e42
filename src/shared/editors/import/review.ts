import { deepEqual } from "../../../base/core/equal";
import type { Doubt, Draft, Line } from "../../../base/files/lists/draft";
import type { Note } from "../../../base/files/lists/lines";
import { corrected } from "./corrections";

/** A line as the preview shows it. */
export interface Reviewed<Entry> {
  readonly line: Line<Entry>;
  readonly isCorrected: boolean;
  /** Why some of its entries are left out, or take the list over a limit. */
  readonly problems: readonly string[];
  /** What is wrong with those that are kept, or with a total. */
  readonly flaws: readonly string[];
  readonly doubts: readonly Doubt<Entry>[];
  readonly notes: readonly string[];
}

export interface Review<Entry, Value> {
  readonly value: Value;
  readonly lines: readonly Reviewed<Entry>[];
  /** Those that are about no one line. */
  readonly notes: readonly string[];
  /** Why nothing can be saved. */
  readonly problems: ReturnType<Draft<Entry, Value>["build"]>["problems"];
}

/** Taking one other reading leaves the rest on offer. Any other correction settles all that can't be added to it. */
function stillOpen<Entry>(doubts: readonly Doubt<Entry>[], now: readonly Entry[]): Doubt<Entry>[] {
  const isChosen = doubts.some(({ entries }) => deepEqual(entries, now));
  return doubts.flatMap((doubt) => {
    const entries = doubt.onto?.(now) ?? (isChosen ? doubt.entries : now);
    return now.length === 0 || deepEqual(entries, now) ? [] : [{ ...doubt, entries }];
  });
}

export function needsLook({ problems, flaws, doubts }: Reviewed<unknown>): boolean {
  return problems.length + flaws.length + doubts.length > 0;
}

/** A draft with the player's corrections, and all that there is to say of each line. */
export function reviewOf<Entry, Value>(
  draft: Draft<Entry, Value>,
  corrections: ReadonlyMap<number, readonly Entry[]>,
  flawIn?: (entry: Entry) => string | null,
): Review<Entry, Value> {
  const lines = draft.lines.map((line, index) => corrected(line, corrections.get(index)));
  const { value, notes, problems } = draft.build(lines);
  const entries = lines.flatMap((line) => line.entries);
  const isSpoilt = entries.length > 0 && entries.every((entry) => draft.problemIn(entry) !== null);
  const numbers = new Set(lines.map(({ number }) => number));
  const notesAt = new Map<number | null, Note[]>();
  for (const note of notes) {
    const { line } = note;
    const place = line !== null && numbers.has(line) ? line : null;
    notesAt.set(place, [...(notesAt.get(place) ?? []), note]);
  }
  return {
    value,
    problems:
      isSpoilt && problems.length === 0
        ? [{ line: null, message: "There is nothing to save until a line is mended." }]
        : problems,
    notes: (notesAt.get(null) ?? []).map(({ text }) => text),
    lines: lines.map((line, index) => {
      const doubts = draft.lines[index]?.doubts ?? [];
      const noted = (weight: Note["weight"]): string[] =>
        (notesAt.get(line.number) ?? []).flatMap((note) => (note.weight === weight ? [note.text] : []));
      const own = line.entries.flatMap((entry) => draft.problemIn(entry) ?? []);
      const isCorrected = corrections.has(index);
      return {
        line,
        isCorrected,
        problems:
          own.length > 0 || line.entries.length === 0
            ? own
            : problems.flatMap((each) => (each.line === line.number ? [each.message] : [])),
        flaws: [
          ...line.entries.flatMap((entry) => (draft.problemIn(entry) ? [] : (flawIn?.(entry) ?? []))),
          ...noted("warning"),
        ],
        doubts: isCorrected ? stillOpen(doubts, line.entries) : doubts,
        notes: noted(undefined),
      };
    }),
  };
}
