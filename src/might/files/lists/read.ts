import { ok, type Result } from "../../../base/core/result";
import { readItem } from "../../../base/files/items";
import type { Draft, Line } from "../../../base/files/lists/draft";
import type { Note, ReadingNotes, Unreadable } from "../../../base/files/lists/lines";
import { draftList, nameFrom, type Source } from "../../../base/files/lists/source";
import { strictly } from "../../../base/files/lists/strict";
import { quoted, type Problem } from "../../../base/files/problem";
import type { Contents } from "../../../base/files/read";
import { DEFAULT_OPTIONS, type HouseRules } from "../../rules/options";
import { pointsOf, type Recruit, type Warband } from "../../rules/warband";
import { builtFor } from "../carried-rules";
import { WARBAND_FORMAT } from "../items";
import { MAX_RECRUITS } from "../setup";
import { overLimit, problemIn, type Entry } from "./entry";
import { weigh, type Verdict } from "./evidence";
import { readWarbandCode } from "./link";
import { readList } from "./list";
import { Outline } from "./outline";
import { readSheet, TITLES, type Column } from "./sheet";
import { Terms } from "./terms";

type Built = ReturnType<Draft<Entry, Warband>["build"]>;

/** A set of house rules, with its id if it is in the library. */
export interface KnownRules {
  readonly value: HouseRules;
  readonly id?: string;
}

/** The rules by which a warband is read, and which it then carries. */
export interface RulesInForce {
  /** In place of any that it carries or names. Null is the author's. */
  readonly chosen?: KnownRules | null | undefined;
  /** Where to look for those that a list only names. */
  readonly known?: readonly KnownRules[];
}

function calledBy(terms: Terms, { name, isExact, class: className }: Entry): string {
  return name || (isExact || !className ? "" : terms.nameOf(className));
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
  const { terms } = outline;
  const { members, notes, problems } = outline.gather(drafted, mended, {
    problemIn: (entry) => problemIn(terms, entry),
    most: MAX_RECRUITS,
    overLimit: (entry) => overLimit(entry.count ?? 0, calledBy(terms, entry)),
    advice: "Write each like “2 Archers (Soldier M6)”, or use a table headed Name, Class and Might.",
  });
  const fighters = members.flatMap((entry): Recruit[] => {
    const { class: className, might, icon } = entry;
    return className && might
      ? [{ name: calledBy(terms, entry), class: className, might, ...(icon && { icon }) }]
      : [];
  });
  const value = { name: fallbackName, fighters, ...outline.details };
  const sum = pointsOf(value, terms.options);
  const totals = outline.totals.filter(({ isPart }) => !isPart);
  const mismatches = (totals.some(({ points }) => points === sum) ? [] : totals).map(({ line, points }) => ({
    line,
    text: `This says ${points} points, but the fighters add up to ${sum}.`,
    weight: "warning" as const,
  }));
  return { value, problems, notes: [...notes, ...mismatches] };
}

function outlineOf({ header, lines }: Source<Column>, rules: HouseRules | undefined): Outline {
  const outline = new Outline(new Terms(rules?.options ?? DEFAULT_OPTIONS));
  if (header) readSheet(outline, lines, header);
  else readList(outline, lines);
  return outline;
}

function isCalled({ name }: HouseRules, called: string): boolean {
  return name.trim().toLowerCase() === called.trim().toLowerCase();
}

function draftOf(
  source: Source<Column>,
  fallbackName: string,
  { chosen, known = [] }: RulesInForce,
): Draft<Entry, Warband> {
  const first = outlineOf(source, chosen?.value);
  const named = first.rules;
  const found = chosen === undefined && named ? known.find(({ value }) => isCalled(value, named.name)) : null;
  const rules = chosen ?? found;
  const outline = found ? outlineOf(source, found.value) : first;
  const verdicts = weigh(outline);
  const lines = outline.linesOf(source.lines, verdicts);
  outline.notes.unshift(...source.notes);
  outline.notes.push(...verdicts.flatMap(notesOn));
  const mismatch =
    named && !(rules && isCalled(rules.value, named.name))
      ? `This list is for the house rules ${quoted(named.name)}, but was read by ${rules ? quoted(rules.value.name) : "the author's"}.`
      : "";
  return {
    kind: source.kind,
    lines,
    problemIn: (entry) => {
      const problem = problemIn(outline.terms, entry);
      return problem && mismatch && !entry.class ? `${problem} ${mismatch}` : problem;
    },
    build: (mended) => {
      const { value, notes, problems } = build(outline, lines, mended, fallbackName);
      return {
        value: rules ? builtFor(value, rules.value, rules.id) : value,
        notes: mismatch
          ? [{ line: named?.line ?? null, text: mismatch, weight: "warning" }, ...notes]
          : notes,
        problems,
      };
    },
  };
}

/** What each line of a warband seems to be, in any form that players bring. The file's name serves if it gives none. */
export function draftWarband(
  contents: Contents,
  fileName = "",
  rules: RulesInForce = {},
): Promise<Result<Draft<Entry, Warband>, Unreadable>> {
  const { chosen } = rules;
  const whole = (read: Result<Warband, Problem>): Result<Warband, Problem> =>
    read.ok && chosen !== undefined ? ok(builtFor(read.value, chosen?.value ?? null, chosen?.id)) : read;
  return draftList(
    {
      titles: TITLES,
      json: (text) => whole(readItem(WARBAND_FORMAT, text)),
      link: { route: "shared", read: (code) => whole(readWarbandCode(code)) },
      isOwnList: (opening) => opening.startsWith("Warband: ") && /^\d+ x .* M\d+\)/m.test(opening),
      draft: (source) => draftOf(source, nameFrom(fileName) || "Imported warband", rules),
    },
    contents,
  );
}

/** Without `rules`, by those that the file carries, or else the author's. */
export async function readWarband(
  contents: Contents,
  fileName = "",
  rules?: HouseRules,
): Promise<Result<ReadingNotes & { readonly warband: Warband }, Unreadable>> {
  const read = strictly(await draftWarband(contents, fileName, { chosen: rules && { value: rules } }));
  return read.ok ? ok({ warband: read.value.value, kind: read.value.kind, notes: read.value.notes }) : read;
}
