import { harmlessJson } from "../../words/shown-name";

export const MAX_LINE_LENGTH = 20_000;
export const MAX_LIST_LENGTH = 250_000;

export const BULLET =
  /^(?:>\s*)*(?:[-*+–—]\s+|-(?=\p{L}|\d+ ?[x×]? \p{L})|[•·◦▪●‣\p{Extended_Pictographic}]\uFE0F?\s*(?=\d+ ?[x×]? (?!p))|[•·◦▪●‣]\s*|\[\*\]\s*|\d{1,3}[.)]\s+)/u;

/** Hides what is in quotation marks, place for place, so that nothing in a name is taken for anything else. */
export function masked(text: string): string {
  return text.replace(/(?<![\p{L}\d\\])(?:"(?:[^"\\]|\\.)*"|“[^“”]*”)/gu, (name) =>
    "\uE000".repeat(name.length),
  );
}

export function unquoted(text: string): string {
  if (!/^["“]/.test(text) || !/^\uE000+$/.test(masked(text))) return text;
  try {
    return String(JSON.parse(text));
  } catch {
    return text.slice(1, -1);
  }
}

/** Without the marks of Markdown, forums and terminals, and with odd spaces made plain. Quoted names stay as they are. */
export function unmarked(text: string): string {
  const hidden = masked(text);
  return text
    .replace(
      /\*\*|__|`|\[\/?(?:b|i|u|list)\]|<\/?(?:li|ul|ol|p|b|strong|br)>|\p{Cc}\[[\d;]{1,20}m|[\u200B\uFEFF]|[^\S\t ]/gu,
      (found, at: number) => {
        if (hidden[at] !== text[at]) return found;
        return /^[^\S\uFEFF]$/.test(found) ? " " : "";
      },
    )
    .trim();
}

/** Bare if it is only words that mean nothing to the reader, and otherwise quoted as JSON does. */
export function typedName(name: string, meaningful: RegExp): string {
  if (/^\p{L}+(?:[ '-]\p{L}+)*$/u.test(name) && !meaningful.test(name)) return name;
  return harmlessJson(name);
}
