import { isTotal } from "../../../base/files/lists/counts";
import type { SourceLine } from "../../../base/files/lists/lines";
import {
  bared,
  BENCH,
  FURNITURE,
  plain,
  SECTION,
  TALK,
  unstruck,
  WHAT_IF,
} from "../../../base/files/lists/posts";
import { bare, OPENING_COUNT, tallyOf, withoutCounts } from "../../../base/files/lists/tally";
import { masked, unquoted } from "../../../base/files/lists/typed";
import { quoted } from "../../../base/files/problem";
import { STAT_NAMES, type StatName } from "../../rules/force";
import { EXAMPLE, type Outline } from "./item";
import { bareStats, namedStats, orderIn, type Mention } from "./stats";

const DETAIL = /^(?:(force(?: name)?|name)|colou?r)\s*:\s*(.+)$/i;
const ICON = /\[icon: ([^[\]]+)\]$/;
const JOINING = /\b(?:and|with|each|has|have|an?)\b|[\s,;:|/()[\].–—=-]/gi;

/** A line, with any below that carry it on. `head` is all before the first stat, and `rest` what follows each. */
interface Passage {
  readonly line: number;
  readonly head: string;
  readonly stats: Mention[];
  readonly rest: string[];
  icon: string;
  readonly isListed: boolean;
  readonly isStruck: boolean;
  readonly depth: number;
}

function passageOf(outline: Outline, source: SourceLine, order: readonly StatName[]): Passage {
  const clean = plain(source.text);
  // A struck-out figure is still read, so that it can be offered.
  const shown = /^[^\p{L}]*(?:$|\()|^\W*:/u.test(clean) ? unstruck(source.text) : clean;
  const { text: whole, isListed, depth } = bared(shown, source.text);
  const iconAt = ICON.exec(masked(whole))?.index;
  const text = whole.slice(0, iconAt).trimEnd();
  const named = namedStats(masked(text));
  const stats = named.length > 0 ? named : bareStats(masked(text), order);
  if (stats !== named && stats.length > 0)
    outline.note(source.line, `Took the five numbers as ${order.join(", ")}.`);
  return {
    line: source.line,
    head: text.slice(0, stats[0]?.start),
    stats,
    rest: stats.map(({ end }, index) => text.slice(end, stats[index + 1]?.start)),
    icon: iconAt === undefined ? "" : unquoted(whole.slice(iconAt + "[icon: ".length, -1)),
    isListed,
    isStruck: shown !== clean,
    depth,
  };
}

/** Joins a line of nothing but stats, or a count, to the figure above, as on a card. */
function passagesOf(outline: Outline, lines: readonly SourceLine[]): Passage[] {
  const passages: Passage[] = [];
  let order: readonly StatName[] = STAT_NAMES;
  for (const source of lines.filter(({ text }) => !/^[\s=*_#+|-]*$/.test(text))) {
    const headed = orderIn(masked(source.text));
    if (headed) {
      order = headed;
      outline.roles.set(source.line, "heading");
      continue;
    }
    const own = passageOf(outline, source, order);
    // "Weapon: club" may stand between a figure's lines.
    const above = passages.findLast(
      ({ head, stats }) =>
        stats.length > 0 ||
        !/^[\p{L} ]+: \D+$/u.test(head) ||
        DETAIL.test(head) ||
        SECTION.test(head.split(":", 1).join()),
    );
    const isPart =
      /^(?:stats|profile)?[\s:([|]*$/i.test(withoutCounts(own.head).text) &&
      (own.stats.length > 0 || /^\D+\d+$/.test(own.head));
    if (
      above &&
      isPart &&
      !own.isStruck &&
      own.stats.every(({ stat }) => above.stats.every((given) => given.stat !== stat))
    ) {
      above.stats.push(...own.stats);
      above.rest.push(own.head.replace(/^(?:stats|profile)/i, ""), ...own.rest);
      above.icon ||= own.icon;
      outline.roles.set(own.line, "detail");
    } else passages.push(own);
  }
  return passages;
}

/** Whether a line without stats was meant as a figure, so that passing over it would lose one. */
function looksLikeFigure({ head, isListed }: Passage): boolean {
  if (FURNITURE.test(head) || TALK.test(head)) return false;
  if ((masked(head).match(/(?<![\p{L}\d:])\d{1,3}(?![\d:])/gu) ?? []).length > 2) return true;
  return head.split(/\s+/).length <= 8 && (isListed || (OPENING_COUNT.test(head) && !/^an? /i.test(head)));
}

function addItem(outline: Outline, { line, head, stats, rest, icon }: Passage, isAside: boolean): void {
  const [, label = "", after = ""] = /^([\p{L} ]+): (.*[\p{L}"].*)$/u.exec(head) ?? [];
  const isLabelled =
    (SECTION.test(label) || BENCH.test(label) || /^name$/i.test(label)) &&
    bare(withoutCounts(after).text) !== "";
  const tally = tallyOf(isLabelled ? after : head);
  const remarks = rest.map(withoutCounts);
  for (const { text } of remarks)
    if (text.replace(JOINING, "") !== "") outline.note(line, `Passed over ${quoted(bare(text))}.`);
  const twice = stats.find(
    ({ stat }, index) => stats.findIndex((other) => other.stat === stat) < index,
  )?.stat;
  const none = `The five stats of ${quoted(head)} could not be found. Write it like “${EXAMPLE}”.`;
  outline.items.push({
    ...tally,
    line,
    icon,
    isAside: isAside || (isLabelled && BENCH.test(label)),
    counts: [...tally.counts, ...remarks.flatMap(({ counts }) => counts)],
    stats: twice ? {} : Object.fromEntries(stats.map(({ stat, value }) => [stat, value])),
    why: twice
      ? `The ${twice} is given twice. Give each figure a line of its own, and put a name with a number in quotation marks.`
      : stats.length === 0
        ? none
        : "",
  });
}

/** A list as people type it: a figure a line, or a name with its stats on the lines below. */
export function readList(outline: Outline, lines: readonly SourceLine[]): void {
  const passages = passagesOf(outline, lines);
  const isTalk = ({ head, stats }: Passage): boolean =>
    !/^\d+ x /.test(head) &&
    /\S [a-z]+ /.test(masked(head)) &&
    (WHAT_IF.test(masked(head)) || (stats.length < STAT_NAMES.length && TALK.test(masked(head))));
  const hasPlain = passages.some((each) => each.stats.length > 0 && !isTalk(each));
  let isBenched = false;
  let last: Passage | undefined;
  for (const passage of passages) {
    const { line, head, stats, isStruck } = passage;
    const [, name, value] = DETAIL.exec(head) ?? [];
    const label = head.replace(/ ?[([].*|:$/, "");
    if (stats.length > 0) {
      addItem(outline, passage, isStruck || isBenched || (hasPlain && isTalk(passage)));
      last = passage;
    } else if (value) outline.detail(line, name ? "name" : "colour", unquoted(value));
    else if (isTotal(head) || /^\d+ (?:figures|models)\b/i.test(head)) outline.sum(line, head);
    else if (SECTION.test(label) || BENCH.test(label)) {
      outline.roles.set(line, "heading");
      isBenched = BENCH.test(label);
      last = undefined;
    } else if (isStruck || (last && passage.depth > last.depth && !OPENING_COUNT.test(head)))
      outline.passOver(line, head);
    else if (looksLikeFigure(passage))
      addItem(outline, passage, isBenched || (last !== undefined && passage.depth > last.depth));
    else if (
      (FURNITURE.test(head) && !/^[^:]+ \d{4}$/.test(head)) ||
      (TALK.test(head) && /[.?!]$/.test(head))
    )
      outline.passOver(line, head);
    else outline.title(line, head);
  }
}
