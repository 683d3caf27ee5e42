import { ok, type Result } from "../../../base/core/result";
import { readItem } from "../../../base/files/items";
import type { Draft, Line } from "../../../base/files/lists/draft";
import type { Note, ReadingNotes, Unreadable } from "../../../base/files/lists/lines";
import { draftList, nameFrom, type Source } from "../../../base/files/lists/source";
import { strictly } from "../../../base/files/lists/strict";
import { quoted } from "../../../base/files/problem";
import type { Contents } from "../../../base/files/read";
import { pointsOf, type Recruit, type Warband } from "../../rules/warband";
import { WARBAND_FORMAT } from "../items";
import { MAX_RECRUITS } from "../setup";
import { overLimit, problemIn, type Entry } from "./entry";
import { weigh, type Verdict } from "./evidence";
import { readWarbandCode } from "./link";
import { readList } from "./list";
import { Outline } from "./outline";
import { readSheet, TITLES, type Column } from "./sheet";
import { titled } from "./terms";

type Built = ReturnType<Draft<Entry, Warband>["build"]>;

const NONE_FOUND =
  "No fighters were found. Write each like “2 Archers (Soldier M6)”, or use a table headed Name, Class and Might.";

function notesOn({ item, entries: [entry, second] }: Verdict): Note[] {
  if (!entry)
    return item.aside ? [] : [{ line: item.line, text: `Left out ${quoted(item.name)}, whose count is 0.` }];
  return [
    ...(!second && entry.name.length > 0 && !entry.name.endsWith(item.name)
      ? [`Each of the ${entry.count} is called ${quoted(entry.name)}.`]
      : []),
    ...(entry.count && entry.count > 1 && !item.might && item.cost
      ? [`Took the Might of each to be ${entry.might}.`]
      : []),
    ...item.remarks.map((remark) => `Passed over ${quoted(remark)}.`),
  ].map((text) => ({ line: item.line, text }));
}

function build(
  outline: Outline,
  lines: readonly Line<Entry>[],
  notes: readonly Note[],
  fallbackName: string,
): Built {
  const fighters: Recruit[] = [];
  const filled = lines.filter(({ entries }) => entries.length > 0);
  const problems = outline.problems.filter(({ line }) => filled.some(({ number }) => number === line));
  for (const { number, entry } of filled.flatMap((line) =>
    line.entries.map((each) => ({ ...line, entry: each })),
  )) {
    const { count, class: className, might, icon } = entry;
    if (!count || !className || !might || problemIn(entry)) continue;
    const name = entry.name || (entry.isExact ? "" : titled(className));
    if (fighters.length + count > MAX_RECRUITS) {
      problems.push({ line: number, message: overLimit(count, name) });
      break;
    }
    fighters.push(
      ...Array.from({ length: count }, () => ({ name, class: className, might, ...(icon && { icon }) })),
    );
  }
  if (filled.length === 0) problems.push({ line: lines[0]?.number ?? 1, message: NONE_FOUND });
  const value = { name: fallbackName, fighters, ...outline.details };
  const sum = pointsOf(value);
  const totals = outline.totals.filter(({ isPart }) => !isPart);
  const mismatches = (totals.some(({ points }) => points === sum) ? [] : totals).map(({ line, points }) => ({
    line,
    text: `This says ${points} points, but the fighters add up to ${sum}.`,
  }));
  return { value, problems, notes: [...notes, ...mismatches] };
}

function draftOf(source: Source<Column>, fallbackName: string): Draft<Entry, Warband> {
  const outline = new Outline();
  if (source.header) readSheet(outline, source.lines, source.header);
  else readList(outline, source.lines);
  const verdicts = weigh(outline);
  const lines = source.lines.map(({ line, text }): Line<Entry> => {
    const own = verdicts.filter(({ item }) => item.line === line);
    const entries = own.flatMap((each) => each.entries);
    // The other reading is of the whole line, so it keeps the line's other fighters.
    const doubts = own.flatMap((verdict) =>
      verdict.doubts.map((doubt) => ({
        ...doubt,
        entries: own.flatMap((each) => (each === verdict ? doubt : each).entries),
      })),
    );
    return {
      number: line,
      text,
      role: entries.length > 0 ? "entries" : (outline.roles.get(line) ?? "passed"),
      entries,
      doubts,
    };
  });
  const drafted = new Map(lines.map(({ number, entries }) => [number, entries]));
  const notes = [...source.notes, ...outline.notes, ...verdicts.flatMap(notesOn)];
  return {
    kind: source.kind,
    lines,
    problemIn,
    build: (mended) => {
      const changed = new Set(
        mended.filter(({ number, entries }) => entries !== drafted.get(number)).map(({ number }) => number),
      );
      return build(
        outline,
        mended,
        notes.filter(({ line }) => !changed.has(line ?? 0)),
        fallbackName,
      );
    },
  };
}

/** What each line of a warband seems to be, in any form that players bring. The file's name serves if it gives none. */
export function draftWarband(
  contents: Contents,
  fileName = "",
): Promise<Result<Draft<Entry, Warband>, Unreadable>> {
  return draftList(
    {
      titles: TITLES,
      json: (text) => readItem(WARBAND_FORMAT, text),
      link: { route: "shared", read: readWarbandCode },
      isOwnList: (opening) => opening.startsWith("Warband: ") && /^\d+ x .* M\d+\)/m.test(opening),
      draft: (source) => draftOf(source, nameFrom(fileName) || "Imported warband"),
    },
    contents,
  );
}

export async function readWarband(
  contents: Contents,
  fileName = "",
): Promise<Result<ReadingNotes & { readonly warband: Warband }, Unreadable>> {
  const read = strictly(await draftWarband(contents, fileName));
  return read.ok ? ok({ warband: read.value.value, kind: read.value.kind, notes: read.value.notes }) : read;
}
