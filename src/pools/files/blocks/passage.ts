// A stat block wraps wherever its page did, so it is read as one text that remembers its lines.
import type { SourceLine } from "../../../base/files/lists/lines";
import { plainly } from "../../rules/trimmings";

/** Part of the passage, and where it starts. */
export interface Span {
  readonly text: string;
  readonly at: number;
}

export interface Printed extends Span {
  readonly line: number;
  /** A Markdown heading, or all in bold. */
  readonly standsOut: boolean;
  readonly opensParagraph: boolean;
}

export interface Passage {
  readonly text: string;
  readonly lines: readonly Printed[];
}

const HEADING =
  /^[>\s]*(?:#|={2}|<h\d|(?:\*\*|__|<b>|<strong>|\[b\])[^*_<]+(?:\*\*|__|<\/\w+>|\[\/b\])[^\p{L}\d]*$)/u;

/** Without its markup, and with one kind of bullet and of dash. */
function unmarked(text: string): string {
  return plainly(text.replace(/[\u00ad\u200b]/g, "").replace(/&nbsp;|\||<br ?\/?>/g, " "))
    .replace(/<li>/g, "• ")
    .replace(/<\/?[a-z][^<>]{0,200}>|\[\/?[biu]\]|\\(?=\W|$)/g, "")
    .replace(/\[([^[\]]{1,80})\]\([^()]{0,300}\)/g, "$1")
    .replace(/^[>#= ]+|[#=]{1,6}$|^[-_* ]{3,}$/g, "")
    .replace(/[●○◦▪■□‣∙·►▶»\uf0b7\uf0a7]/g, "•")
    .replace(/^[-*+] (?!\d|d\d)/, "• ")
    .replace(/^(• ?)?\*\*([^*]{0,40}[^*:.\s])\.?\*\* (?=[\p{L}\d])/u, "$1$2: ")
    .replace(/[*_`]/g, "")
    .trim();
}

export function passageOf(source: readonly SourceLine[]): Passage {
  const lines: Printed[] = [];
  const parts: string[] = [];
  const texts = source.map(({ text }) => unmarked(text));
  let at = 0;
  source.forEach(({ line, text: raw }, index) => {
    const text = texts[index] ?? "";
    const opensParagraph = source[index - 1]?.line !== line - 1 || texts[index - 1] === "";
    lines.push({ line, text, at, opensParagraph, standsOut: HEADING.test(raw) });
    const isHyphenated = /\p{Ll}-$/u.test(text) && /^\p{Ll}/u.test(texts[index + 1] ?? "");
    const part = isHyphenated
      ? text.slice(0, -1)
      : text + (source[index + 1]?.line === line + 1 ? "\n" : "\n\n");
    parts.push(part);
    at += part.length;
  });
  return { text: parts.join(""), lines };
}

/** The lines that hold any of a span. */
export function linesOf({ lines }: Passage, { at, text }: Span): Printed[] {
  const end = at + Math.max(1, text.trimEnd().length);
  return lines.filter((each) => each.at < end && each.at + each.text.length > at);
}

/** Blanks what is in brackets, so that a search finds only what is outside them. */
export function masked(text: string): string {
  return text.replace(
    /[([](?:[^()[\]•]|\([^()•]{0,80}\)){0,400}[)\]]/g,
    (all) => `(${"_".repeat(all.length - 2)})`,
  );
}

/** Cuts a span at each match outside brackets, and trims the pieces. */
export function cut({ text, at }: Span, pattern: RegExp): Span[] {
  const breaks = [...masked(text).matchAll(pattern)];
  return [0, ...breaks.map((each) => each.index + each[0].length)].flatMap((start, index) => {
    const piece = text.slice(start, breaks[index]?.index);
    return piece.trim() ? [{ text: piece.trim(), at: at + start + piece.search(/\S/) }] : [];
  });
}
