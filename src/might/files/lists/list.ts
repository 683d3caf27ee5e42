// Tells which lines of a typed list are fighters, by their own shape and their neighbours'.
import { inDigits, isTotal } from "../../../base/files/lists/counts";
import type { SourceLine } from "../../../base/files/lists/lines";
import { masked, unquoted } from "../../../base/files/lists/typed";
import { quoted } from "../../../base/files/problem";
import { hasFigure, itemOf, OPENING_COUNT, type Item } from "./item";
import type { Outline, Placed } from "./outline";
import { isWhole, MAX_ITEM_LENGTH, passagesOf, type Passage } from "./passages";
import { hasClass, hasMarkedMight, introductionOf, itemsOf } from "./sentences";
import { BENCH, classNamed, isPlural, SECTION } from "./terms";

const DETAIL = /^(?:((?:warband|list|army|team)(?: name)?|name)|(colou?r)|trait)\s*:\s*(.+)$/i;
const SUMMARY = /^(?:(?:points|cost|pts)[: ]+\d|=? ?\d+(?: ?\/ ?\d+)?[ -]?(?:pts?|points?)\b|\d+ ?\/ ?\d+$|\d+ (?:fighters|models)\b)|\b(?:comes to|adds up to|that's|in total|total(?: of|:)) ?\d/i;
const FURNITURE =
  /^(?:(?:posts?|joined|location|likes?|reputation|page|edit(?:ed)?|sent from|posted|views|replies|gear|wargear|equipment|weapons?|armou?r|notes?|rules?|abilities|record|version)\b(?!.*\(.*\d\))|[\d.,k]+ (?:comments?|likes?|repl(?:y|ies)|views?|shares?|upvotes?|posts?|wins?|\w+ ago)\b)|\b\d\d?:\d\d\b|\b(?:19|20)\d\d\b/i;
const TALK = /\b(?:I|[Ww]e|[Yy]ou|[Mm]y|[Hh]e|[Ss]he|[Tt]hey|was|were|but)\b|\?$/;
const WHAT_IF =
  /\b(?:might(?= [a-z]{2})(?! of| each)|maybe|perhaps|could|would|should|thinking|think|consider\w*|tempted|next time|instead|swap\w*|replac\w+|dropped|used to|against|if|opponent|lost to|killed|try)\b|^p\.?s\b|'d\b|\?$/i;

/** A class, and perhaps a price, for the lines below. */
interface Heading {
  readonly item: Item;
  readonly from: number;
}

function countOf({ count, loose }: Item): number {
  return Number(count || inDigits(loose?.text ?? "1")) || 1;
}

/** The words outside brackets and quoted names, up to any remark that follows the figures. */
function opening(text: string): string {
  return masked(text).replace(/(?<=\d\)?)(?: [-–—]|[,.;]| \(| \/\/) ?\D*(?<!\?)$|(?<=\d\)) ?[-–—(].*/, "");
}

class ListReader {
  private heading: Heading | undefined;
  private last: Passage | undefined;
  private isBenched = false;
  private isSummed = false;
  private readonly plainLines: readonly Passage[];

  constructor(
    private readonly outline: Outline,
    private readonly passages: readonly Passage[],
  ) {
    this.plainLines = passages.filter(({ item, text, isQuoted }) => isWhole(item) && !isQuoted && !TALK.test(opening(text)));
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
      for (const each of unpriced) items[items.indexOf(each)] = { ...each, might: above.might, cost: above.cost, bare: above.bare, among };
    this.heading = item && { item, from: items.length };
    this.last = undefined;
  }

  /** Reads a title, a heading or a total. False if the line is none of them. */
  private readFrame(passage: Passage, next: Passage | undefined): boolean {
    const { outline } = this;
    const { line, text, item, isListed, isHeading } = passage;
    const [, name, colour, value] = DETAIL.exec(text) ?? [];
    const points = Number(item.cost || item.bare[0]);
    const label = text.replace(/ ?[([].*|:$| [-–—] .*|: \d.*/, "");
    const isFighter = isWhole(item) && (item.might !== "" || item.loose !== null || item.count !== "");
    if (!/[\p{L}\p{N}\p{So}]/u.test(text)) {
      if (text === "" && passage.isListed) outline.note(line, "Passed over what is struck out.");
    } else if (value !== undefined && passage.joined.length === 0 && !(hasClass(value) && /\d/.test(masked(value)) && !(points >= 50))) {
      const [, called = value, stated] = /^(.*) [([](\d+) ?(?:pts|points)[)\]]$/.exec(value) ?? [];
      outline.detail(line, name ? "name" : colour ? "colour" : "trait", unquoted(called));
      if (stated) outline.totals.push({ line, points: Number(stated), isPart: false });
    } else if ((isTotal(text.replace(/^[,;\t ]+/, "")) || SUMMARY.test(text)) && !isWhole(item) && !hasMarkedMight(text.replace(/total might/i, "")) && !(this.heading && item.name && points < 50 && !isTotal(text))) {
      const stated = /(?<!\d)(\d+)(?: ?\/ ?\d+)?[ -]?(?:pts?|points?)/i.exec(text) ?? /(?<!\d)(\d+)(?!\d| models| fighters)/.exec(text);
      outline.total(line, text, stated && Number(stated[1]));
      this.isSummed ||= outline.items.length > 0 && !/^sub/i.test(text);
      this.head(undefined);
    } else if (this.headsClass(passage, next) || ((SECTION.test(label) || BENCH.test(label)) && !hasClass(text) && !item.might && (isPlural(label) || !this.heading || !hasFigure(item)) && !/: \D/.test(text))) {
      this.head(classNamed(item.class) && item);
      this.isBenched = BENCH.test(label);
      outline.roles.set(line, "heading");
      if (points) outline.totals.push({ line, points, isPart: true });
    } else if (!isFighter && (isHeading || (!isListed && item.cost !== "" && outline.items.length === 0 && !this.heading && (!isWhole(item) || points >= 50 && !/[(,] ?\p{L}/u.test(text)))) && !(isHeading && isWhole(item) && points < 50)) {
      outline.title(line, text);
      if (outline.items.length > 0) this.head(undefined);
    } else return false;
    return true;
  }

  /** Whether it is only a class, or a class and a price, above lines that lack them. */
  private headsClass({ item, text, depth }: Passage, next: Passage | undefined): boolean {
    if (item.name || !classNamed(item.class) || !next) return false;
    const isCounted = item.count !== "" || item.loose !== null;
    if (!hasFigure(item)) return !isCounted || (!classNamed(next.item.class) && hasFigure(next.item) && !isTotal(next.text));
    if (isCounted || isTotal(next.text) || !next.item.name) return false;
    return isPlural(item.class) || text.endsWith(":") || (next.depth > depth && !isWhole(next.item));
  }

  /** Whether a line that lacks a class or a Might was meant as a fighter, so that passing over it would lose one. */
  private isMeant(item: Item, text: string, passage: Passage, index: number): boolean {
    const words = text.split(/\s+/).length;
    const isCounted = item.count !== "" || (item.loose !== null && !/^an?$/i.test(item.loose.text));
    if (hasMarkedMight(text)) return passage.isListed || words <= 12 || text.includes("(");
    if (words > 8 || text.endsWith(":") || FURNITURE.test(text) || TALK.test(text)) return false;
    const next = this.passages[index + 1];
    const isBeside = (!passage.followsGap && this.last !== undefined && this.last === this.passages[index - 1]) || (next !== undefined && !next.followsGap && isWhole(next.item) && index > 0);
    if (classNamed(item.class) && (/[(,;:|\t–—]| - /.test(text) || isCounted || (isBeside && this.last && text.endsWith(item.class)))) return true;
    if (passage.isListed) return isBeside || isCounted || hasFigure(item);
    if (item.cost && isPlural(item.name) && !isCounted) return false;
    return (isCounted && words <= 5 && (isBeside || item.count !== "" || this.plainLines.length === 0)) || (hasFigure(item) && (isBeside || item.class !== "") && (this.last !== undefined || item.class !== ""));
  }

  private asideOf({ text, line, isQuoted, isListed, followsGap }: Passage): Placed["aside"] {
    const { plainLines } = this;
    const words = opening(text);
    const isTalk = TALK.test(words) || /(?: [a-z']+){4}/.test(words.replace(/\(.*/, ""));
    if (this.isBenched || (isQuoted && plainLines.length > 0)) return "likely";
    if (WHAT_IF.test(words.replace(/\b\p{Lu}\p{L}+(?<!^\p{L}+)/gu, "")) && (isTalk || /^\S+ [a-z]/.test(words)) && plainLines.some((each) => each.line !== line)) return "likely";
    const isOutside = line > (plainLines.at(-1)?.line ?? 0) ? followsGap || this.last === undefined : false;
    if (isTalk && !isListed && plainLines.length > 1) return isOutside && !/\b(?:also|plus|and|finally)\b/i.test(words.slice(0, 20)) ? "likely" : "perhaps";
    return this.isSummed && this.outline.totals.every((each) => each.isPart || each.line < line) && !this.passages.at(-1)?.text.match(/^total/i) ? "perhaps" : undefined;
  }

  /** The fighters of a line, without a label or the words that lead up to them. */
  private piecesOf({ line, text, item, joined }: Passage): { pieces: string[]; heading: string } {
    const heading = this.heading?.item.class ?? "";
    if (joined.length > 0 && text.includes(" | ")) return { pieces: [text], heading };
    const [, label = "", rest = ""] = /^([\p{L} ]{1,30}?)(?: \([^()]{1,12}\))?(?::| [-–—]) (.+)$/u.exec(text) ?? [];
    const several = (classNamed(label) ? rest : text).split(/[,;] (?:and )?| and | & /);
    const arePriced = several.length > 1 && several.length < 50 && !hasClass(several.join()) && several.every((each) => itemOf(each, "beast").name && hasFigure(itemOf(each, "beast")));
    if (arePriced && (classNamed(label) ?? heading)) return { pieces: several, heading: classNamed(label) ? label : heading };
    const after = itemOf(rest.slice(0, MAX_ITEM_LENGTH), heading);
    const isLabel = (SECTION.test(label) || BENCH.test(label)) && (after.name !== "" || after.loose !== null || after.count !== "") && classNamed(after.class) && item.name.length > 0;
    const introduction = isLabel ? text.slice(0, -rest.length) : introductionOf(text);
    if (!isLabel && introduction.endsWith(": ")) this.outline.title(line, introduction.trim());
    else if (introduction) this.outline.note(line, `Passed over ${quoted(introduction.trim())}.`);
    const list = text.slice(introduction.length);
    // Prose is not cut up, so that a stray number or class in it is not taken for a fighter.
    return { pieces: hasClass(list) && /\d/.test(list) ? itemsOf(list, MAX_ITEM_LENGTH) : [list], heading };
  }

  private readFighters(passage: Passage, index: number): void {
    const { outline, last } = this;
    const { line, text, item: own, depth } = passage;
    const isUnder = last !== undefined && depth > last.depth && !(isWhole(own) && (own.might || !own.name.includes(own.class)));
    if (isUnder && !own.might) {
      outline.note(line, `Passed over ${quoted(text)}, which belongs to the fighter above.`);
      return;
    }
    const { pieces, heading } = this.piecesOf(passage);
    const aside = BENCH.test(text.split(":", 1).join()) ? "likely" : this.asideOf(passage);
    for (const piece of pieces) {
      if (outline.isFull) return;
      const isTooLong = piece.length > MAX_ITEM_LENGTH;
      const isChat = (FURNITURE.test(piece) || TALK.test(opening(piece)) || piece.split(" ").length > 12 || /[.!:]$/.test(piece) && !/\d/.test(piece)) && !hasMarkedMight(piece);
      const item = itemOf(piece.slice(0, MAX_ITEM_LENGTH), isChat ? "" : heading);
      const isHeaded = !isChat && heading !== "" && (hasFigure(item) || item.count !== "" || !passage.followsGap || !last);
      const isListed = pieces.length > 1 && OPENING_COUNT.test(piece);
      const isSound = isWhole(item) && !(isChat && item.name.includes(item.class)) && !(aside && item.name.includes(item.class) && !item.loose);
      const isMeant = isSound || (!aside && (isHeaded || isListed || this.isMeant(item, piece, passage, index)));
      if (isTooLong ? hasMarkedMight(piece) : isMeant) {
        const why = isTooLong ? `A fighter takes more than ${MAX_ITEM_LENGTH} characters, which is the limit.` : item.why;
        // The words before "a Troll" in a remark are no part of its name.
        const name = aside ? item.name.replace(/^.* (?:an?|the|my) (?=\p{Lu})/u, "") : item.name;
        const endsList = pieces.length > 1 && piece === pieces.at(-1) && /total/i.test(piece) && item.sum !== "";
        if (endsList) outline.totals.push({ line, points: Number(item.sum), isPart: false });
        outline.items.push({ ...item, line, name, why, aside, ...(endsList && { sum: "" }) });
        this.last = passage;
      } else if (outline.items.length > 0 && !isChat && !aside && piece.split(" ").length <= 5 && (item.loose?.place === "joined" || item.bare.length > 0))
        outline.items.push({ ...item, line, aside: "likely" });
      else outline.title(line, piece);
    }
  }
}

/** A list or a sentence, as people type them. */
export function readList(outline: Outline, lines: readonly SourceLine[]): void {
  new ListReader(outline, passagesOf(lines)).read();
}
