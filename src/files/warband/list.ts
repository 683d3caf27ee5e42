import { quoted } from "../problem";
import { isTotal } from "../table/counts";
import { isFilled, LINE_END, MOST_ROWS, tooManyRows } from "../table/lines";
import { BULLET, LONGEST_LINE, masked, unmarked, unquoted } from "../table/typed";
import { OPENING_COUNT, readItemOfList } from "./item";
import type { Muster } from "./muster";
import { hasClass, hasMarkedMight, introductionOf, itemsOf } from "./sentences";
import { CLASS, classNamed } from "./terms";

const LONGEST_HEADING = 100;
const LONGEST_ITEM = 1000;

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
  if (text.length > LONGEST_HEADING) return false;
  const [, name, points] = /^([\p{L}' ]+?)[ (:[–—-]+(\d+) ?(?:pts?|points?)[)\]]?:?$/iu.exec(text) ?? [];
  if (name === undefined || OPENING_COUNT.test(text)) return false;
  return /s$/i.test(name) || (!hasBegun && (!hasClass(name) || Number(points) >= 50));
}

function readOne(muster: Muster, line: number, text: string, isListed: boolean): void {
  if (text.length > LONGEST_ITEM) {
    if (hasMarkedMight(text))
      muster.fault(line, `A fighter takes more than ${LONGEST_ITEM} characters, which is the limit.`);
    else muster.passOver(line, text);
    return;
  }
  const item = readItemOfList(text);
  const isWhole = item.ok
    ? item.value.entry.might !== "" && classNamed(item.value.entry.class)
    : hasClass(text);
  const isPriced =
    item.ok &&
    muster.hasBegun &&
    item.value.entry.might !== "" &&
    item.value.entry.class !== "" &&
    text.split(" ").length <= 8;
  if (!isWhole && !isPriced && !looksLikeFighter(text, isListed, muster.hasBegun)) muster.heading(line, text);
  else if (!item.ok) muster.fault(line, item.refusal);
  else {
    muster.add(line, item.value.entry);
    for (const note of item.value.notes) muster.note(line, note);
  }
}

function readLine(muster: Muster, line: number, source: string): void {
  const bullet = BULLET.exec(source)?.[0] ?? "";
  const text = source.slice(bullet.length).replace(/^(?:#+|>) /, "");
  const [, name, colour, value] = DETAIL.exec(text) ?? [];
  const isHeading = /^(?:# |##|\/\/)/.test(source) && !hasMarkedMight(text);
  if (!/[\p{L}\p{N}\p{So}]/u.test(text)) return;

  if (value !== undefined && !(hasClass(value) && /\d/.test(masked(value)))) {
    muster.detail(
      line,
      name ? "name" : colour ? "colour" : "trait",
      unquoted(value.replace(/ \(\d+ (?:pts|points)\)$/, "")),
    );
  } else if (
    (isTotal(text.replace(/^[,;\t ]+/, "")) || SUMMARY.test(text)) &&
    !(hasClass(text) && (hasMarkedMight(text) || /\(.*\d\)/.test(text.slice(0, LONGEST_HEADING))))
  ) {
    const points = /(?<!\d)(\d+)(?: ?\/ ?\d+)?(?:[ -]?(?:pts?|points?)|$)/i.exec(text)?.[1];
    muster.total(line, text, points ? Number(points) : null);
  } else if (isHeading || (!bullet && isPricedHeading(text, muster.hasBegun))) {
    muster.heading(line, text);
  } else {
    const introduction = introductionOf(text);
    if (introduction.endsWith(": ")) muster.heading(line, introduction.trim());
    else if (introduction) muster.note(line, `Passed over ${quoted(introduction.trim())}.`);
    const list = text.slice(introduction.length);
    // Prose is not cut up, so that a stray number or class in it is not taken for a fighter.
    const items = hasClass(list) && /\d/.test(list) ? itemsOf(list, LONGEST_ITEM) : [list];
    for (const item of items)
      if (!muster.hasGivenUp)
        readOne(
          muster,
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
export function readList(muster: Muster, text: string): void {
  const lines = text.split(LINE_END);
  let filled = 0;
  for (let index = 0; index < lines.length && !muster.hasGivenUp; index += 1) {
    const line = index + 1;
    const isTooLong = (at: number): boolean => (lines[at]?.length ?? 0) > LONGEST_LINE;
    if (!isFilled(lines[index] ?? "")) continue;
    if (isTooLong(index))
      muster.fault(line, `The line is longer than ${LONGEST_LINE} characters, which is the limit.`);
    else if ((filled += 1) > MOST_ROWS) {
      for (const { message } of tooManyRows(line).refusal.problems) muster.fault(line, message);
      return;
    } else {
      let whole = plain(lines[index] ?? "");
      while (
        whole.length < LONGEST_ITEM &&
        !isTooLong(index + 1) &&
        runsOn(whole, plain(lines[index + 1] ?? ""))
      )
        whole += ` ${plain(lines[(index += 1)] ?? "")}`;
      readLine(muster, line, whole);
    }
  }
}
