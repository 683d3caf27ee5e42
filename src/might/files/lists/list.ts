import { isTotal } from "../../../base/files/lists/counts";
import { isFilled, LINE_END, MAX_ROWS, tooManyRows } from "../../../base/files/lists/lines";
import { BULLET, masked, MAX_LINE_LENGTH, unmarked, unquoted } from "../../../base/files/lists/typed";
import { quoted } from "../../../base/files/problem";
import type { WarbandCollector } from "./collector";
import { OPENING_COUNT, readItemOfList } from "./item";
import { hasClass, hasMarkedMight, introductionOf, itemsOf } from "./sentences";
import { CLASS, classNamed } from "./terms";

const MAX_HEADING_LENGTH = 100;
const MAX_ITEM_LENGTH = 1000;

const DETAIL = /^(?:(warband(?: name)?|name)|(colou?r)|trait)\s*:\s*(.+)$/i;
const QUOTED_VALUE = new RegExp(`(?<=^|[,;\\t] ?)"(${CLASS}|[\\d.,]+)"(?=[,;\\t]|$)`, "gi");
const ENDS_IN_CLASS = new RegExp(` ${CLASS}(?<!s)$`, "i");
const SUMMARY =
  /^(?:(?:points|cost|pts)[: ]+\d|\d+(?: ?\/ ?\d+)?[ -]?(?:pts?|points?)\b|\d+ (?:fighters|models)\b(?!.*\())/i;

function plain(line: string): string {
  return unmarked(line.replace(QUOTED_VALUE, "$1"));
}

/** Whether a line that can't be read was meant as a fighter, so that passing over it would lose one. */
function looksLikeFighter(text: string, isListed: boolean, hasBegun: boolean): boolean {
  const words = text.split(/\s+/).length;
  if (hasMarkedMight(text)) return isListed || words <= 12 || text.includes("(");
  if (words > 8 || text.endsWith(":")) return false;
  const [, ...details] = text.split(/[(),;:|\t–—]| - /).map((field) => field.trim());
  if (isListed || details.some((field) => classNamed(field) ?? /^(?:\p{L}+ )?\d{1,3}$/u.test(field)))
    return true;
  if (OPENING_COUNT.test(text) && !/^an? /i.test(text)) return words <= 5;
  return hasBegun && words <= 4 && (/[ x×]\d{1,3}$/.test(text) || ENDS_IN_CLASS.test(text));
}

/** "Iron Warriors (100 pts)" is a title and "Warriors – 38 points" a heading, though each has a class. */
function isPricedHeading(text: string, hasBegun: boolean): boolean {
  if (text.length > MAX_HEADING_LENGTH) return false;
  const [, name, points] = /^([\p{L}' ]+?)[ (:[–—-]+(\d+) ?(?:pts?|points?)[)\]]?:?$/iu.exec(text) ?? [];
  if (name === undefined || OPENING_COUNT.test(text)) return false;
  return /s$/i.test(name) || (!hasBegun && (!hasClass(name) || Number(points) >= 50));
}

function readOne(collector: WarbandCollector, line: number, text: string, isListed: boolean): void {
  if (text.length > MAX_ITEM_LENGTH) {
    if (hasMarkedMight(text))
      collector.fault(line, `A fighter takes more than ${MAX_ITEM_LENGTH} characters, which is the limit.`);
    else collector.passOver(line, text);
    return;
  }
  const item = readItemOfList(text);
  const isWhole = item.ok
    ? item.value.entry.might !== "" && classNamed(item.value.entry.class)
    : hasClass(text);
  const isPriced =
    item.ok &&
    collector.hasBegun &&
    item.value.entry.might !== "" &&
    item.value.entry.class !== "" &&
    text.split(" ").length <= 8;
  if (!isWhole && !isPriced && !looksLikeFighter(text, isListed, collector.hasBegun))
    collector.heading(line, text);
  else if (!item.ok) collector.fault(line, item.refusal);
  else {
    collector.add(line, item.value.entry);
    for (const note of item.value.notes) collector.note(line, note);
  }
}

function readLine(collector: WarbandCollector, line: number, source: string): void {
  const bullet = BULLET.exec(source)?.[0] ?? "";
  const text = source.slice(bullet.length).replace(/^(?:#+|>) /, "");
  const [, name, colour, value] = DETAIL.exec(text) ?? [];
  const isHeading = /^(?:# |##|\/\/)/.test(source) && !hasMarkedMight(text);
  if (!/[\p{L}\p{N}\p{So}]/u.test(text)) return;

  if (value !== undefined && !(hasClass(value) && /\d/.test(masked(value)))) {
    collector.detail(
      line,
      name ? "name" : colour ? "colour" : "trait",
      unquoted(value.replace(/ \(\d+ (?:pts|points)\)$/, "")),
    );
  } else if (
    (isTotal(text.replace(/^[,;\t ]+/, "")) || SUMMARY.test(text)) &&
    !(hasClass(text) && (hasMarkedMight(text) || /\(.*\d\)/.test(text.slice(0, MAX_HEADING_LENGTH))))
  ) {
    const points = /(?<!\d)(\d+)(?: ?\/ ?\d+)?(?:[ -]?(?:pts?|points?)|$)/i.exec(text)?.[1];
    collector.total(line, text, points ? Number(points) : null);
  } else if (isHeading || (!bullet && isPricedHeading(text, collector.hasBegun))) {
    collector.heading(line, text);
  } else {
    const introduction = introductionOf(text);
    if (introduction.endsWith(": ")) collector.heading(line, introduction.trim());
    else if (introduction) collector.note(line, `Passed over ${quoted(introduction.trim())}.`);
    const list = text.slice(introduction.length);
    // Prose is not cut up, so that a stray number or class in it is not taken for a fighter.
    const items = hasClass(list) && /\d/.test(list) ? itemsOf(list, MAX_ITEM_LENGTH) : [list];
    for (const item of items)
      if (!collector.hasGivenUp)
        readOne(
          collector,
          line,
          item,
          (bullet !== "" && item === items[0]) || (items.length > 1 && OPENING_COUNT.test(item)),
        );
  }
}

/** Whether a line breaks off inside a bracket or after a count, as a sentence does when it is wrapped. */
function runsOn(text: string, next: string): boolean {
  if (next === "" || BULLET.test(next)) return false;
  const hidden = masked(text);
  if (hidden.lastIndexOf("(") > hidden.lastIndexOf(")")) return /^[^(]*\)/.test(next);
  return /^\(.*\d/.test(next)
    ? !text.endsWith(")")
    : /\)(?:,| and|, and) [^()]+$|\),? and$/.test(hidden) &&
        OPENING_COUNT.test(`${hidden.split(/\),? (?:and )?/).at(-1) ?? ""} `);
}

/** A list or a sentence, as people type them. */
export function readList(collector: WarbandCollector, text: string): void {
  const lines = text.split(LINE_END);
  let filled = 0;
  for (let index = 0; index < lines.length && !collector.hasGivenUp; index += 1) {
    const line = index + 1;
    const isTooLong = (at: number): boolean => (lines[at]?.length ?? 0) > MAX_LINE_LENGTH;
    if (!isFilled(lines[index] ?? "")) continue;
    if (isTooLong(index))
      collector.fault(line, `The line is longer than ${MAX_LINE_LENGTH} characters, which is the limit.`);
    else if ((filled += 1) > MAX_ROWS) {
      for (const { message } of tooManyRows(line).refusal.problems) collector.fault(line, message);
      return;
    } else {
      let whole = plain(lines[index] ?? "");
      while (
        whole.length < MAX_ITEM_LENGTH &&
        !isTooLong(index + 1) &&
        runsOn(whole, plain(lines[index + 1] ?? ""))
      )
        whole += ` ${plain(lines[(index += 1)] ?? "")}`;
      readLine(collector, line, whole);
    }
  }
}
