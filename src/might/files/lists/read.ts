import { ok, type Result } from "../../../base/core/result";
import { readItem } from "../../../base/files/items";
import type { Draft, Line } from "../../../base/files/lists/draft";
import type { Note, ReadingNotes, Unreadable } from "../../../base/files/lists/lines";
import { draftList, nameFrom, type Source } from "../../../base/files/lists/source";
import { strictly } from "../../../base/files/lists/strict";
import { quoted } from "../../../base/files/problem";
import type { Contents } from "../../../base/files/read";
import { DEFAULT_OPTIONS } from "../../rules/options";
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

const LIMITS = {
  problemIn,
  most: MAX_RECRUITS,
  overLimit: (entry: Entry): string => overLimit(entry.count ?? 0, calledBy(entry)),
  advice: "Write each like “2 Archers (Soldier M6)”, or use a table headed Name, Class and Might.",
};

function calledBy({ name, isExact, class: className }: Entry): string {
  return name || (isExact || !className ? "" : titled(className));
}

function notesOn({ item, entries: [entry, second] }: Verdict): Note[] {
  if (!entry)
    return item.aside ? [] : [{ line: item.line, text: `Left out ${quoted(item.name)}, whose count is 0.` }];
  return [
    ...(!second && entry.name.length > 0 && !entry.name.endsWith(item.name)
      ? [`Each of the ${String(entry.count)} is called ${quoted(entry.name)}.`]
      : []),
    ...(entry.count && entry.count > 1 && !item.might && item.cost
      ? [`Took the Might of each to be ${String(entry.might)}.`]
      : []),
    ...item.remarks.map((remark) => `Passed over ${quoted(remark)}.`),
  ].map((text) => ({ line: item.line, text }));
}

function build(
  outline: Outline,
  drafted: readonly Line<Entry>[],
  mended: readonly Line<Entry>[],
  fallbackName: string,
): Built {
  const { members, notes, problems } = outline.gather(drafted, mended, LIMITS);
  const fighters = members.flatMap((entry): Recruit[] => {
    const { class: className, might, icon } = entry;
    return className && might
      ? [{ name: calledBy(entry), class: className, might, ...(icon && { icon }) }]
      : [];
  });
  const value = { name: fallbackName, fighters, ...outline.details };
  const sum = pointsOf(value, DEFAULT_OPTIONS);
  const totals = outline.totals.filter(({ isPart }) => !isPart);
  const mismatches = (totals.some(({ points }) => points === sum) ? [] : totals).map(({ line, points }) => ({
    line,
    text: `This says ${points} points, but the fighters add up to ${sum}.`,
    weight: "warning" as const,
  }));
  return { value, problems, notes: [...notes, ...mismatches] };
}

function draftOf(source: Source<Column>, fallbackName: string): Draft<Entry, Warband> {
  const outline = new Outline();
  if (source.header) readSheet(outline, source.lines, source.header);
  else readList(outline, source.lines);
  const verdicts = weigh(outline);
  const lines = outline.linesOf(source.lines, verdicts);
  outline.notes.unshift(...source.notes);
  outline.notes.push(...verdicts.flatMap(notesOn));
  return {
    kind: source.kind,
    lines,
    problemIn,
    build: (mended) => build(outline, lines, mended, fallbackName),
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
