import { mapValues } from "es-toolkit";
import { COLOUR_NAMES } from "../../../base/core/colours";
import { ok, type Result } from "../../../base/core/result";
import { readItem } from "../../../base/files/items";
import { wholeNumber } from "../../../base/files/lists/cells";
import { inDigits } from "../../../base/files/lists/counts";
import type { Draft } from "../../../base/files/lists/draft";
import type { ReadingNotes, Unreadable } from "../../../base/files/lists/lines";
import { ListOutline, type Verdict } from "../../../base/files/lists/outline";
import { draftList, nameFrom, type Source } from "../../../base/files/lists/source";
import { strictly } from "../../../base/files/lists/strict";
import { described, tallied, type Groups } from "../../../base/files/lists/tally";
import { quoted } from "../../../base/files/problem";
import type { Contents } from "../../../base/files/read";
import { MIN_STATS, type Force, type Profile } from "../../rules/force";
import { FORCE_FORMAT, MAX_FIGURES } from "../setup";
import { overLimit, problemIn, type Entry } from "./entry";
import { EXAMPLE, type Details, type Item, type Outline } from "./item";
import { readForceCode, SHARED_FORCE } from "./link";
import { readList } from "./list";
import { readSheet, TITLES, type Column } from "./sheet";

const ADVICE = `Write each like “${EXAMPLE}”, or use a table headed Name, Speed, Range, Attack, Defence and Life.`;
const LIMITS = { problemIn, most: MAX_FIGURES, overLimit, advice: ADVICE };

function profileOf({ name, icon, ...entry }: Entry): Profile {
  return { name, ...mapValues(MIN_STATS, (least, stat) => entry[stat] ?? least), ...(icon && { icon }) };
}

function entriesOf({ stats, icon, why, counts, isExact }: Item, groups: Groups): Entry[] {
  const numbers = mapValues(MIN_STATS, (_, stat) => wholeNumber(stats[stat] ?? ""));
  return groups.flatMap(({ count: written, name }) => {
    const isTorn = new Set(counts).size > 1 || written.includes(" and ");
    const count = isTorn ? null : wholeNumber(inDigits(written));
    const cause =
      why || (isTorn ? `${quoted(name)} has two counts. Put a name with a number in quotation marks.` : "");
    const entry = {
      ...numbers,
      count,
      name: name || (isExact ? "" : "Figure"),
      said: { ...stats, count: written },
    };
    return count === 0 ? [] : [{ ...entry, ...(icon && { icon }), ...(cause && { why: cause }) }];
  });
}

function verdictOn(
  outline: Outline,
  item: Item,
  [groups = [], ...rivals]: readonly Groups[],
): Verdict<Entry> {
  const entries = entriesOf(item, groups);
  const [first, second] = entries;
  if (!first && !item.isAside) outline.note(item.line, `Left out ${quoted(item.name)}, whose count is 0.`);
  else if (first && !second && !first.name.endsWith(item.name))
    outline.note(item.line, `Each of the ${first.count ?? "figures"} is called ${quoted(first.name)}.`);
  else if (first && !item.name && !item.isExact)
    outline.note(item.line, "No name is given, so it is called Figure.");
  const text = item.isAside
    ? "Left out, as it does not seem a part of the list."
    : `Read as ${described(groups)}.`;
  return {
    item,
    entries,
    doubts: rivals.map((other) => ({ text, label: described(other), entries: entriesOf(item, other) })),
  };
}

function draftOf(source: Source<Column>, fallbackName: string): Draft<Entry, Force> {
  const outline = new ListOutline<Item, Details>("force", "figure", { colour: COLOUR_NAMES });
  if (source.header) readSheet(outline, source.lines, source.header);
  else readList(outline, source.lines);
  const options = tallied(outline.items, outline.size?.count);
  const lines = outline.linesOf(
    source.lines,
    outline.items.map((item, index) => verdictOn(outline, item, options[index] ?? [])),
  );
  const build: Draft<Entry, Force>["build"] = (mended) => {
    const { members, notes, problems } = outline.gather(lines, mended, LIMITS);
    const value = { name: fallbackName, figures: members.map(profileOf), ...outline.details };
    return { value, notes: [...source.notes, ...notes], problems };
  };
  return { kind: source.kind, lines, problemIn, build };
}

/** What each line of a force seems to be, in any form that players bring. The file's name serves if it gives none. */
export function draftForce(
  contents: Contents,
  fileName = "",
): Promise<Result<Draft<Entry, Force>, Unreadable>> {
  return draftList(
    {
      titles: TITLES,
      json: (text) => readItem(FORCE_FORMAT, text),
      link: { route: SHARED_FORCE, read: readForceCode },
      isOwnList: (opening) => opening.startsWith("Force: ") && /^\d+ x .*: speed \d/m.test(opening),
      draft: (source) => draftOf(source, nameFrom(fileName) || "Imported force"),
    },
    contents,
  );
}

export async function readForce(
  contents: Contents,
  fileName = "",
): Promise<Result<ReadingNotes & { readonly force: Force }, Unreadable>> {
  const read = strictly(await draftForce(contents, fileName));
  return read.ok ? ok({ force: read.value.value, kind: read.value.kind, notes: read.value.notes }) : read;
}
