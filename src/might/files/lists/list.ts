// Tells which lines of a typed list are fighters, by their own shape and their neighbours'.
import { inDigits, isTotal } from "../../../base/files/lists/counts";
import type { SourceLine } from "../../../base/files/lists/lines";
import { BENCH, FURNITURE, isPlural, SECTION, TALK, WHAT_IF } from "../../../base/files/lists/posts";
import { unquoted } from "../../../base/files/lists/typed";
import { quoted } from "../../../base/files/problem";
import { hasFigure, hidden, itemOf, OPENING_COUNT, type Item } from "./item";
import type { Outline, Placed } from "./outline";
import { isWhole, MAX_ITEM_LENGTH, passagesOf, type Passage } from "./passages";
import { hasClass, hasMarkedMight, introductionOf, itemsOf } from "./sentences";
import type { Terms } from "./terms";

const DETAIL = /^(?:((?:warband|list|army|team)(?: name)?|name)|(colou?r)|trait)\s*:\s*(.+)$/i;
const RULES = /^house rules\s*:\s*(.+)$/i;
const SUMMARY =
  /^(?:(?:points|cost|pts)[: ]+\d|=? ?\d+(?: ?\/ ?\d+)?[ -]?(?:pts?|points?)\b|\d+ ?\/ ?\d+$|\d+ (?:fighters|models|minis|figures)\b)|\b(?:comes to|adds up to|that's|in total|total(?: of|:)) ?\d/i;
const LEFT_OUT =
  /\d\)?\W+(?:\w+ ){0,2}(?:didn['’]t make|not (?:taken|included|in the|this time)|benched|on the bench|(?:in )?reserve\b|left out|dropped|stays (?:at )?home)/i;

const LABELLED = /^([\p{L} ]{1,30}?)(?: \([^()]{1,12}\))?(?::| [-–—]) (.+)$/du;

/** The words before "a Troll (" in a remark. */
const LEAD_IN = /^[^(]* [a-z']+ (?:the |my |(?=an? |\d+x? ))(?=[^(]{1,30}\()/;

/** A class, and perhaps a price, for the lines below. */
interface Heading {
  readonly item: Item;
  readonly from: number;
}

/** A price from here up is a warband's sooner than a fighter's. */
const DEAR = 50;

function priceOf({ cost, bare }: Item): number {
  return Number(cost || bare[0]) || 0;
}

function labelOf(text: string): string {
  return text.slice(0, 100).replace(/ ?[([].*|:$| [-–—] .*|: \d.*/, "");
}

function countOf({ count, loose }: Item): number {
  return Number(count || inDigits(loose?.text ?? "1")) || 1;
}

/** The words outside brackets and quoted names, up to any remark that follows the figures. */
function opening(terms: Terms, text: string): string {
  return hidden(terms, text).replace(
    /(?<=\d\)?)(?: [-–—]|[,.;]| \(| \/\/) ?\D*(?<!\?)$|(?<=\d\)) ?[-–—(].*/,
    "",
  );
}

class ListReader {
  private heading: Heading | undefined;
  private last: Passage | undefined;
  private isBenched = false;
  private isSummed = false;
  private readonly lastTotal: number;
  private readonly plainLines: readonly Passage[];

  constructor(
    private readonly outline: Outline,
    private readonly passages: readonly Passage[],
  ) {
    const { terms } = outline;
    this.lastTotal = passages.findLast(({ text }) => isTotal(text))?.line ?? 0;
    this.plainLines = passages.filter(
      ({ item, text, isQuoted }) => isWhole(terms, item) && !isQuoted && !TALK.test(opening(terms, text)),
    );
  }

  read(): void {
    for (const [index, passage] of this.passages.entries()) {
      if (this.outline.isFull) this.outline.passOver(passage.line, passage.text);
      else if (!this.readFrame(passage, this.passages[index + 1])) this.readFighters(passage, index);
      for (const line of passage.joined) this.outline.roles.set(line, "detail");
    }
    this.head(undefined);
  }

  /** Ends the last heading's reach, and shares its price among the lines that have none. */
  private head(item: Item | undefined): void {
    const { items } = this.outline;
    const { item: above, from = Infinity } = this.heading ?? {};
    const unpriced = items.slice(from).filter((each) => !hasFigure(each));
    const among = unpriced.reduce((sum, each) => sum + countOf(each), 0);
    if (above && hasFigure(above))
      for (const each of unpriced)
        items[items.indexOf(each)] = {
          ...each,
          might: above.might,
          cost: above.cost,
          bare: above.bare,
          among,
        };
    this.heading = item && { item, from: items.length };
    this.last = undefined;
  }

  /** Reads a title, a heading or a total. False if the line is none of them. */
  private readFrame(passage: Passage, next: Passage | undefined): boolean {
    const { outline } = this;
    const { terms } = outline;
    const { line, text, item } = passage;
    const [, name, colour, value] = DETAIL.exec(text) ?? [];
    if (!/[\p{L}\p{N}\p{So}]/u.test(text)) return true;
    const rules = RULES.exec(text)?.[1];
    if (rules !== undefined) outline.namesRules(line, unquoted(rules));
    else if (
      value !== undefined &&
      passage.joined.length === 0 &&
      !(hasClass(terms, value) && /\d/.test(terms.masked(value)) && priceOf(item) < DEAR)
    ) {
      const [, called = value, stated] = /^(.*) [([](\d+) ?(?:pts|points)[)\]]$/.exec(value) ?? [];
      outline.detail(line, name ? "name" : colour ? "colour" : "trait", unquoted(called));
      if (stated) outline.totals.push({ line, points: Number(stated), isPart: false });
    } else if (this.sumsUp(passage)) {
      const stated = item.cost || /(?<!\d|models: )\d+(?!\d| models| fighters)/i.exec(text)?.[0];
      outline.total(line, text, stated ? parseInt(stated, 10) : null);
      this.isSummed ||= outline.items.length > 0 && line === this.lastTotal;
      this.head(undefined);
    } else if (this.headsClass(passage, next) || this.headsSection(passage)) {
      this.head(terms.classNamed(item.class) ? item : undefined);
      this.isBenched = BENCH.test(labelOf(text));
      outline.roles.set(line, "heading");
      if (priceOf(item) > 0) outline.totals.push({ line, points: priceOf(item), isPart: true });
    } else if (this.isTitle(passage)) {
      outline.title(line, text);
      this.head(undefined);
    } else return false;
    return true;
  }

  private sumsUp({ text, item }: Passage): boolean {
    const { terms } = this.outline;
    if (isWhole(terms, item) || hasMarkedMight(terms, text.replace(/total might/i, ""))) return false;
    if (isTotal(text.replace(/^[\d\W]{1,9}/, "")) || (!item.name && !item.class && hasFigure(item)))
      return true;
    return (
      SUMMARY.test(text.replace(/^[([]([^()[\]]*)[)\]]$/, "$1")) &&
      !(this.heading && item.name && priceOf(item) < DEAR)
    );
  }

  private headsSection({ text, item, isListed }: Passage): boolean {
    const { terms } = this.outline;
    const label = labelOf(text);
    if (hasClass(terms, text) || item.might || /: \D/.test(text)) return false;
    // Under a class, "Captain - 12" is a fighter.
    if (this.heading && hasFigure(item) && !isPlural(label)) return false;
    return SECTION.test(label) || (BENCH.test(label) && !isListed);
  }

  /** "Iron Warriors (100 pts)" and "# Beast Pack 2" are titles, though each has a class and a number. */
  private isTitle({ text, item, isHeading, isListed }: Passage): boolean {
    const { terms } = this.outline;
    const isFighter =
      isWhole(terms, item) &&
      (item.might + item.count !== "" || item.loose !== null || /[(,:] ?\p{L}| [-–—] \p{L}/u.test(text));
    if (isFighter || isHeading) return !isFighter;
    const isAbove = this.outline.items.length === 0 && !this.heading;
    return isAbove && !isListed && item.cost !== "" && (!isWhole(terms, item) || priceOf(item) >= DEAR);
  }

  /** Whether it is only a class, or a class and a price, above lines that lack them. */
  private headsClass({ item, text, depth }: Passage, next: Passage | undefined): boolean {
    const { terms } = this.outline;
    if (item.name || !terms.classNamed(item.class) || !next) return false;
    const isCounted = item.count !== "" || item.loose !== null;
    if (!hasFigure(item))
      return (
        !isCounted || (!terms.classNamed(next.item.class) && hasFigure(next.item) && !isTotal(next.text))
      );
    if (isCounted || isTotal(next.text) || !next.item.name) return false;
    return isPlural(item.class) || text.endsWith(":") || (next.depth > depth && !isWhole(terms, next.item));
  }

  /** Whether a line that lacks a class or a Might was meant as a fighter, so that passing over it would lose one. */
  private isMeant(item: Item, text: string, passage: Passage, index: number): boolean {
    const { terms } = this.outline;
    const words = text.split(/\s+/).length;
    const isCounted = item.count !== "" || (item.loose !== null && !/^an?$/i.test(item.loose.text));
    if (hasMarkedMight(terms, text)) return passage.isListed || words <= 12 || text.includes("(");
    if (words > 8 || text.endsWith(":") || FURNITURE.test(text) || TALK.test(text)) return false;
    const next = this.passages[index + 1];
    const follows = !passage.followsGap && this.last !== undefined && this.last === this.passages[index - 1];
    const isBeside = follows || (index > 0 && next?.followsGap === false && isWhole(terms, next.item));
    const isAlone = this.plainLines.length === 0;
    if (
      terms.classNamed(item.class) &&
      (/[(,;:|\t–—]| - /.test(text) || isCounted || (follows && text.endsWith(item.class)))
    )
      return true;
    if (passage.isListed) return isBeside || isCounted || hasFigure(item);
    if (isCounted && words <= 5) return isBeside || isAlone || item.count !== "";
    if (!hasFigure(item) || (item.cost && isPlural(item.name))) return false;
    return follows || (item.class !== "" && (isBeside || isAlone));
  }

  private asideOf({ text, line, isQuoted, isListed, followsGap }: Passage): Placed["aside"] {
    const { terms } = this.outline;
    const { plainLines } = this;
    const words = opening(terms, text);
    const isTalk = TALK.test(words) || /(?: [a-z']+){4}/.test(words.replace(/\(.*/, ""));
    const hasOthers = this.outline.items.length > 0 || plainLines.some((each) => each.line !== line);
    if (this.isBenched || BENCH.test(labelOf(text.split(":", 1).join())) || (isQuoted && hasOthers))
      return "likely";
    if (hasOthers && LEFT_OUT.test(hidden(terms, text))) return "likely";
    const withoutNames = words.replace(/ \p{Lu}\p{L}+/gu, " X");
    if (hasOthers && WHAT_IF.test(withoutNames) && (isTalk || /^\S+ [a-z]/.test(words))) return "likely";
    if (isTalk && !isListed && (plainLines.length > 1 || this.heading)) {
      const isBelow = line > (plainLines.at(-1)?.line ?? 0) && (followsGap || !this.last);
      return isBelow && !/\b(?:also|plus|and|finally)\b/i.test(words.slice(0, 20)) ? "likely" : "perhaps";
    }
    return this.isSummed ? "perhaps" : undefined;
  }

  /** The fighters of a line, without a label or the words that lead up to them. */
  private piecesOf({ line, text, joined }: Passage): { pieces: string[]; heading: string } {
    const { terms } = this.outline;
    const heading = this.heading?.item.class ?? "";
    const isOne = joined.length > 0 && text.includes(" | ");
    const [, label = "", rest = ""] =
      LABELLED.exec(terms.marked(text))?.indices?.map((span) => text.slice(...(span ?? []))) ?? [];
    const listed = (terms.classNamed(label) ? rest : text).slice(0, MAX_ITEM_LENGTH);
    const several = listed.split(/[,;] (?:and )?| and | & /);
    const arePriced =
      several.length > 1 &&
      text.length < MAX_ITEM_LENGTH &&
      !hasClass(terms, listed) &&
      several.every((each) => itemOf(terms, each, "beast").name && hasFigure(itemOf(terms, each, "beast")));
    if (arePriced && (terms.classNamed(label) ?? heading))
      return { pieces: several, heading: terms.classNamed(label) ? label : heading };
    const after = itemOf(terms, rest.slice(0, MAX_ITEM_LENGTH), heading);
    const isCounted = OPENING_COUNT.test(rest) && after.name !== "";
    const isNamed = /^\p{Lu}/u.test(after.name) && !SECTION.test(after.name);
    const isKnown = SECTION.test(label) || BENCH.test(label);
    const isLabel =
      terms.classNamed(after.class) &&
      !terms.classNamed(label) &&
      (isKnown ? isNamed || isCounted : text[label.length] === ":" ? isNamed && !isCounted : isCounted);
    if (isOne) return { pieces: [isLabel && !/^(?:class|type|might)$/i.test(label) ? rest : text], heading };
    const introduction = isLabel ? text.slice(0, -rest.length) : introductionOf(terms, text);
    if (!isLabel && introduction.endsWith(": ")) this.outline.title(line, introduction.trim());
    else if (introduction) this.outline.note(line, `Passed over ${quoted(introduction.trim())}.`);
    const list = text.slice(introduction.length);
    // Prose is not cut up, so that a stray number or class in it is not taken for a fighter.
    return {
      pieces: hasClass(terms, list) && /\d/.test(list) ? itemsOf(terms, list, MAX_ITEM_LENGTH) : [list],
      heading,
    };
  }

  private readFighters(passage: Passage, index: number): void {
    const { outline, last } = this;
    const { terms } = outline;
    const { line, text, item: own, depth } = passage;
    const isUnder =
      last !== undefined &&
      depth > last.depth &&
      !(isWhole(terms, own) && (own.might || own.classFrom !== "name"));
    if (isUnder && !own.might) {
      outline.note(line, `Passed over ${quoted(text)}, which belongs to the fighter above.`);
      return;
    }
    const { pieces, heading } = this.piecesOf(passage);
    const aside = this.asideOf(passage);
    for (const piece of pieces) {
      if (outline.isFull) return;
      const isTooLong = piece.length > MAX_ITEM_LENGTH;
      const isChat =
        (FURNITURE.test(piece) ||
          TALK.test(opening(terms, piece)) ||
          piece.split(" ").length > 12 ||
          (/[.!:]$/.test(piece) && !/\d/.test(piece))) &&
        !hasMarkedMight(terms, piece);
      const item = itemOf(
        terms,
        piece.slice(0, MAX_ITEM_LENGTH).replace(aside ? LEAD_IN : /^/, ""),
        isChat ? "" : heading,
      );
      const isHeaded =
        !isChat &&
        heading !== "" &&
        (hasFigure(item) || item.count !== "" || (!/ [a-z]+$/.test(piece) && (!passage.followsGap || !last)));
      const isListed = pieces.length > 1 && OPENING_COUNT.test(piece);
      const isSound =
        isWhole(terms, item) &&
        !(isChat && item.classFrom === "name") &&
        !(aside && item.classFrom === "name" && !item.loose);
      const isMeant =
        isSound || (!aside && (isHeaded || isListed || this.isMeant(item, piece, passage, index)));
      if (isTooLong ? hasMarkedMight(terms, piece) : isMeant) {
        const why = isTooLong
          ? `A fighter takes more than ${MAX_ITEM_LENGTH} characters, which is the limit.`
          : item.why;
        const endsList =
          pieces.length > 1 && piece === pieces.at(-1) && /total/i.test(piece) && item.sum !== "";
        if (endsList) outline.totals.push({ line, points: Number(item.sum), isPart: false });
        outline.items.push({ ...item, line, why, aside, ...(endsList && { sum: "" }) });
        this.last = passage;
      } else if (
        outline.items.length > 0 &&
        !isChat &&
        !aside &&
        piece.split(" ").length <= 5 &&
        (item.loose?.place === "joined" || hasFigure(item))
      )
        outline.items.push({ ...item, line, aside: "likely" });
      else outline.title(line, piece);
    }
  }
}

/** A list or a sentence, as people type them. */
export function readList(outline: Outline, lines: readonly SourceLine[]): void {
  new ListReader(outline, passagesOf(outline.terms, lines)).read();
}
