import { groupBy } from "es-toolkit";
import { quoted } from "../problem";
import type { Doubt, Line, Role } from "./draft";
import type { Header } from "./header";
import { isFilled, type LineProblem, type Note, type Row, type SourceLine } from "./lines";

const MAX_TITLE_LENGTH = 60;
const SIZE = /\d{1,3}(?= (?:models|fighters|minis|figures))|(?<=(?:models|fighters|figures): )\d+/i;
const METADATA =
  /^(?:exported|generated|created|updated|date|source|author|player|by)\b.*[:\d]|^(?:re|fwd?|from|to|sent|subject|player):|^(?:hi|hello|hey|dear)\b/i;

/** What one item of a list comes to. A line may hold several. */
export interface Verdict<Entry> {
  readonly item: { readonly line: number };
  readonly entries: readonly Entry[];
  readonly doubts: readonly Doubt<Entry>[];
}

interface Limits<Entry> {
  readonly problemIn: (entry: Entry) => string | null;
  /** How many members an import may have. */
  readonly most: number;
  readonly overLimit: (entry: Entry) => string;
  /** How to write a list, for when none is found. */
  readonly advice: string;
}

/** Which line of a warband or a force is what, before any number is given a meaning. */
export class ListOutline<Item, Details extends { name?: string }> {
  readonly items: Item[] = [];
  readonly roles = new Map<number, Role>();
  readonly notes: Note[] = [];
  /** Each stands for as long as its line holds members. */
  readonly problems: LineProblem[] = [];
  readonly details: Partial<Details> = {};
  /** How many members the list says that it has. */
  size: { readonly line: number; readonly count: number } | undefined;

  /** `choices` are the values that each detail but the name may take. */
  constructor(
    private readonly whole: string,
    private readonly member: string,
    private readonly choices: Partial<Record<keyof Details, readonly string[]>>,
  ) {}

  note(line: number, text: string): void {
    this.notes.push({ line, text });
  }

  passOver(line: number, text: string): void {
    this.notes.push({
      line,
      text: `Passed over ${quoted(text)}, which is not a ${this.member}.`,
      weight: "echo",
    });
  }

  /** The first such line above the members names the list. */
  title(line: number, text: string, name = text.replace(/:$/, "")): void {
    const isName = name.length <= MAX_TITLE_LENGTH && !METADATA.test(name) && /[\p{L}\p{So}]/u.test(name);
    if (isName && this.items.length === 0 && this.details.name === undefined) {
      this.detail(line, "name", name);
      this.notes.push({ line, text: `Took ${quoted(name)} as the ${this.whole}'s name.`, weight: "echo" });
    } else this.passOver(line, text);
  }

  /** `count` is what a table has under its counts. */
  sum(line: number, text: string, count = ""): void {
    this.roles.set(line, "total");
    this.notes.push({ line, text: `Passed over the total, ${quoted(text)}.`, weight: "echo" });
    const stated = SIZE.exec(text) ?? /(?<=^\**)\d{1,3}(?=\**$)/.exec(count.trim());
    if (stated && !/\bsub/i.test(text)) this.size = { line, count: Number(stated[0]) };
  }

  /** Notes the columns that are not read. */
  headings({ row, places }: Header<string>, rows: readonly Row[]): void {
    this.roles.set(row.line, "heading");
    row.cells.forEach((cell, place) => {
      if (Object.values(places).includes(place)) return;
      if (isFilled(cell)) this.note(row.line, `Passed over the column ${quoted(cell.trim())}.`);
      else if (rows.some(({ line, cells }) => line > row.line && isFilled(cells[place] ?? "")))
        this.note(row.line, `Passed over column ${place + 1}, which has no heading.`);
    });
  }

  detail(line: number, what: keyof Details & string, text: string): void {
    this.roles.set(line, "title");
    const known = this.choices[what];
    if (!known || known.includes(text.toLowerCase()))
      Object.assign(this.details, { [what]: known ? text.toLowerCase() : text });
    else this.note(line, `Passed over the ${what} ${quoted(text)}, which is not one of ${known.join(", ")}.`);
  }

  /** Every line of the source, with what was made of it. */
  linesOf<Entry>(source: readonly SourceLine[], verdicts: readonly Verdict<Entry>[]): Line<Entry>[] {
    const byLine = groupBy(verdicts, ({ item }) => item.line);
    return source.map(({ line, text }) => {
      const own = byLine[line] ?? [];
      const entries = own.flatMap((each) => each.entries);
      // The other reading is of the whole line, so it keeps the line's other members.
      const doubts = own.flatMap((verdict) =>
        verdict.doubts.map((doubt) => ({
          ...doubt,
          entries: own.flatMap((each) => (each === verdict ? doubt : each).entries),
        })),
      );
      return {
        number: line,
        text,
        role: entries.length > 0 ? "entries" : (this.roles.get(line) ?? "passed"),
        entries,
        doubts,
      };
    });
  }

  /** Those of the `mended` entries that can be used, one for each member, and what there is to say of them. */
  gather<Entry extends { readonly count: number | null }>(
    drafted: readonly Line<Entry>[],
    mended: readonly Line<Entry>[],
    { problemIn, most, overLimit, advice }: Limits<Entry>,
  ): { members: Entry[]; notes: Note[]; problems: LineProblem[] } {
    const before = new Map(drafted.map(({ number, entries }) => [number, entries]));
    const changed = new Set(
      mended.filter(({ number, entries }) => entries !== before.get(number)).map(({ number }) => number),
    );
    const notes = this.notes.filter(({ line }) => !changed.has(line ?? 0));
    const listed = mended.flatMap(({ number, entries }) => entries.map((entry) => ({ line: number, entry })));
    const problems = this.problems.filter(({ line }) => listed.some((each) => each.line === line));
    const members: Entry[] = [];
    for (const { line, entry } of listed.filter((each) => problemIn(each.entry) === null)) {
      const length = entry.count ?? 0;
      if (members.length + length > most)
        return { members, notes, problems: [...problems, { line, message: overLimit(entry) }] };
      members.push(...Array.from({ length }, () => entry));
    }
    if (listed.length === 0)
      problems.push({ line: mended[0]?.number ?? 1, message: `No ${this.member}s were found. ${advice}` });
    if (this.size && this.size.count !== members.length)
      notes.push({
        line: this.size.line,
        text: `This says ${this.size.count} ${this.member}s, but there are ${members.length}.`,
        weight: "warning",
      });
    return { members, notes, problems };
  }
}
