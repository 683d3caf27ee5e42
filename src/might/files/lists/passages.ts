// Cleans typed lines of their marks, and joins those that describe one fighter.
import { isTotal } from "../../../base/files/lists/counts";
import type { SourceLine } from "../../../base/files/lists/lines";
import { bared, isPlural, plain, SECTION, STRUCK, type Bared } from "../../../base/files/lists/posts";
import type { ClassName } from "../../rules/classes";
import { hasFigure, itemOf, OPENING_COUNT, type Item } from "./item";
import { CLASS, type Terms } from "./terms";

export const MAX_ITEM_LENGTH = 1000;

export interface Passage extends Bared {
  readonly line: number;
  /** The later lines that were joined to it. */
  readonly joined: number[];
  text: string;
  /** Its text as one item. */
  item: Item;
  readonly followsGap: boolean;
}

const QUOTED_CELL = /(?<=^|[,;\t] ?)"([^"]{1,60})"(?=[,;\t]|$)/g;
const VALUE = new RegExp(String.raw`^(?:${CLASS}|[\d.,]+)$`, "iu");
/** Nothing below such a line completes it. */
const CLOSED = /^(?:warband|colou?r|trait|player|house rules)\b.{0,6}:|[.!?]$|^[^\p{L}\d]*$/iu;
const LABEL = "(?:name|class|type|might|cost|points|pts|qty|count|quantity|number|models)";
const FIELD_LABEL = new RegExp(String.raw`^${LABEL}\s*:`, "i");
/** Whatever stands for the colon in a card's field: "Might .... 8", "Class = Mech". */
const LEADER = new RegExp(
  String.raw`(?<=^${LABEL})(?: ?[.…_]{2,80} ?| {1,40}[=–—-] |\t| {2,40})(?=[^,;|\t]+$)(?!.*(?: - |\S {2}))`,
  "i",
);
/** A class among ornaments of any kind. */
const ONLY_CLASS = new RegExp(String.raw`^[^\p{L}\d"“(]{1,40}(${CLASS})[^\p{L}\d"”]{0,40}$`, "diu");
const CARD_NUMBER = /^(?:fighter|model|unit|entry|card|slot|no\.?)? ?#?\d{1,3}[:.]?$/i;

function tokens(terms: Terms, text: string): Item {
  return itemOf(terms, text.length > MAX_ITEM_LENGTH ? "…long" : text);
}

function passageOf(terms: Terms, { line, text: source }: SourceLine, last: number): Passage {
  // In a row of CSV, "3,8" is two cells.
  const isRow = /^(?:[^,"]*,(?! )){3,9}[^,"]*$/.test(source);
  const unquote = (cell: string, value: string): string => (VALUE.test(terms.marked(value)) ? value : cell);
  const clean = plain(isRow ? source.replaceAll(",", ", ") : source.replace(QUOTED_CELL, unquote));
  const marks = bared(clean, source);
  // What is left of a struck line is a remark on it.
  const isRemark =
    source.search(STRUCK) >= 0 &&
    !/\d/.test(marks.text) &&
    !terms.classNamed(tokens(terms, marks.text).class);
  const only = ONLY_CLASS.exec(terms.marked(marks.text))?.indices?.[1];
  const text = isRemark ? "" : only ? marks.text.slice(...only) : marks.text.replace(LEADER, ": ");
  return { ...marks, line, joined: [], text, item: tokens(terms, text), followsGap: line > last + 1 };
}

export function isWhole(terms: Terms, item: Item): boolean {
  return terms.classNamed(item.class) !== undefined && (hasFigure(item) || item.loose?.place === "apart");
}

/** Whether a line breaks off inside a bracket or after a count, as a sentence does when it is wrapped. */
function runsOn(terms: Terms, { text }: Passage, next: Passage): boolean {
  if (next.followsGap || next.isListed) return false;
  const hidden = terms.masked(text);
  if (hidden.lastIndexOf("(") > hidden.lastIndexOf(")")) return /^[^(]*\)/.test(next.text);
  return /^\(\D.*\d/.test(next.text)
    ? !text.endsWith(")")
    : /\)(?:,| and|, and) [^()]+$|\),? and$/.test(hidden) &&
        OPENING_COUNT.test(`${hidden.split(/\),? (?:and )?/).at(-1) ?? ""} `);
}

/** Whether a line gives only parts of a fighter, such as "Might: 8", that the one above lacks. */
function completes(
  terms: Terms,
  open: Passage,
  { item, text, depth, followsGap }: Passage,
  next: Passage | undefined,
  isFirst: boolean,
): boolean {
  const has = open.item;
  const isLabelled = FIELD_LABEL.test(text);
  // A lone "Orc Warrior" is a name, whatever it sounds like.
  const hasClass = terms.classNamed(has.class) !== undefined && has.classFrom === null;
  if (item.name || item.isExact) return /^name\s*:/i.test(text) && !has.name && FIELD_LABEL.test(open.text);
  if (
    isTotal(text) ||
    text.endsWith(":") ||
    SECTION.test(open.text.replace(/:$/, "")) ||
    CLOSED.test(open.text)
  )
    return false;
  if (
    (item.class && hasClass) ||
    (item.might && has.might) ||
    (item.count && has.count) ||
    (item.cost && has.cost)
  )
    return false;
  if (isLabelled) return !(followsGap && isWhole(terms, has));
  if (!item.class) return hasFigure(item) ? !hasFigure(has) && !item.loose : item.count !== "" && !followsGap;
  // A class may also head the lines below, or be a fighter without a name under the title.
  const precedesFigure = next?.item.name === "" && !next.item.class && hasFigure(next.item);
  if (!hasFigure(item))
    return (
      precedesFigure ||
      (hasFigure(has) && (!isFirst || has.might !== "") && !followsGap && !isPlural(item.class))
    );
  if (
    hasFigure(has) &&
    ((has.class !== "" && !/[)\]]$/.test(open.text)) || !/\p{L} [([]?\d+[)\]]?$/u.test(open.text))
  )
    return false;
  const heads = next !== undefined && next.depth > depth && !hasFigure(next.item);
  if (isFirst)
    return (
      !followsGap &&
      !(heads && (isPlural(item.class) || next.item.count !== "")) &&
      !item.loose &&
      !item.count &&
      next?.item.name !== ""
    );
  return (
    !(followsGap && (heads || item.loose !== null)) && !(open.text.endsWith(":") && next?.item.name === "")
  );
}

export function passagesOf(terms: Terms, lines: readonly SourceLine[]): Passage[] {
  const all = lines.map((each, index) => passageOf(terms, each, lines[index - 1]?.line ?? each.line));
  const passages: Passage[] = [];
  let open: Passage | undefined;
  let heading: ClassName | undefined;
  all.forEach((each, index) => {
    if (
      CARD_NUMBER.test(each.text) &&
      !/^\d+$/.test(each.text) &&
      /^name:/i.test(all[index + 1]?.text ?? "")
    ) {
      open = undefined;
      return;
    }
    const { name, count, loose } = each.item;
    const only =
      name + count === "" && !loose && !FIELD_LABEL.test(each.text)
        ? terms.classNamed(each.item.class)
        : undefined;
    // Where classes head the lines below them, another class is another heading.
    if (only && heading && only !== heading) open = undefined;
    const isWrapped = open !== undefined && open.text.length < MAX_ITEM_LENGTH && runsOn(terms, open, each);
    if (
      open &&
      (isWrapped ||
        (open.joined.length < 6 &&
          completes(
            terms,
            open,
            each,
            all[index + 1],
            open === all[0] && !open.isListed && !open.item.count && !open.item.loose,
          )))
    ) {
      open.text += `${isWrapped ? "" : " |"} ${each.text}`;
      open.item = tokens(terms, open.text);
      open.joined.push(each.line);
    } else {
      passages.push(each);
      if (only && (!hasFigure(each.item) || isPlural(each.item.class))) heading = only;
      // "Weapon: club" may stand between a fighter's lines.
      const isBetween =
        !each.followsGap &&
        /^\p{L}+: \D+$/u.test(each.text) &&
        !FIELD_LABEL.test(each.text) &&
        !terms.classNamed(each.item.class);
      if (!isBetween || !open || CLOSED.test(open.text)) open = each;
    }
  });
  return passages;
}
