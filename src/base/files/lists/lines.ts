import { refuse, type Refused } from "../../core/result";

/** Something that a reader passed over or interpreted. Lines count from 1; null is the whole file. */
export interface Note {
  readonly line: number | null;
  readonly text: string;
  /** An `echo` says no more than its line's role does. A `warning` is a sign that the list was misread. */
  readonly weight?: "echo" | "warning";
}

export interface LineProblem {
  readonly line: number | null;
  readonly message: string;
}

export interface Unreadable {
  readonly problems: readonly LineProblem[];
}

/** A row that holds something, with the line on which it starts. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** A row with its text as the player sees it. Outside a table, the text is the only cell. */
export interface SourceLine extends Row {
  readonly text: string;
}

export const MAX_ROWS = 2000;
export const LINE_END = /\r\n|[\n\r\u2028\u2029]/;

export function unreadable(line: number | null, message: string): Refused<Unreadable> {
  return refuse({ problems: [{ line, message }] });
}

export function tooManyRows(line: number): Refused<Unreadable> {
  return unreadable(line, `There are more than ${MAX_ROWS} lines of text, which is the limit.`);
}

export function isFilled(cell: string): boolean {
  return cell.trim() !== "";
}

/** What a reader says of the input that it read. */
export interface ReadingNotes {
  /** What the input was taken for: "CSV", "a typed list"... */
  readonly kind: string;
  readonly notes: readonly Note[];
}
