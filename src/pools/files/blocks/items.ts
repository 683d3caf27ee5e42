// Cuts Gear and Special Abilities into the things that they list.
import { DAMAGE, plainly, RANGE } from "../../rules/trimmings";
import { cut, masked, type Span } from "./passage";
import type { Label, Section } from "./sections";

export interface Item extends Span {
  readonly name: string;
  readonly body: string;
  readonly label: Label;
}

const STAT = String.raw`(?:Damage|Dmg|Range|Rng|Ro[Ff]|ROF|AP|Reach|Shots|Parry|Min|Notes?)\b`;
const HEAD = String.raw`(?!${STAT}|Str\b)\p{Lu}[\p{L}'’/-]*(?:\s(?:(?:or|and|of|the|&|/)\s)?\p{Lu}[\p{L}'’/-]*){0,3}(?: \p{Ll}+){0,2}(?: ?[+-]?\d+)?(?: ?\(_+\))?`;
/** A bullet, a new paragraph, or a heading such as "Size +2:" after the end of something else. */
const BREAK = new RegExp(
  String.raw`•|(?<!,)\n\n(?=\p{Lu})|(?<=[.;,!)"”\d]|\b(?!(?:or|and|of|the) \p{Lu})\p{Ll}+|\bStr)\s+(?=(?:[-+] )?${HEAD} ?:)|(?<=: \p{Lu}\p{L}+) (?=${HEAD}: (?:Str|\d))|\n(?=${HEAD}(?::| - | (?:Str\b|\d+d\d)))|(?<=[.)\d])\n(?=${HEAD}(?<=\)))`,
  "gu",
);
const BETWEEN = /[,;]|\.(?=\s|$)|(?<=\))\s+(?:(?:and|or|&)\s|(?=\p{L}))/gu;
const CARRIES_ON = new RegExp(String.raw`^(?:${STAT}|${DAMAGE}|${RANGE.source}|[+-]\d)`, "iu");
const OPENS_WITH_STATS = new RegExp(
  String.raw`^(?:(?:damage|range):? (?=\d|str)|${DAMAGE}(?! (?:\p{L}+ )*\p{L}+ ?[(:])|${RANGE.source})`,
  "iu",
);
const SERIES = new RegExp(String.raw`^[\p{L}/ ]{1,30}(?:\(_+\)|${DAMAGE})[,;]`, "iu");
const DETAILS = new RegExp(
  String.raw` ?: ?| - |\. | ?\(|,? (?=(?:Range|Damage) |${RANGE.source}|${DAMAGE.replace("str", "[Ss]tr")})`,
  "u",
);

function itemOf(span: Span, label: Label): Item {
  const text = plainly(span.text).replace(/^[^\p{L}\d(] /u, "");
  // A colon outranks a bracket, as in "Bite (in water): Str+d6".
  const mark =
    (/^[^:.,]{1,50}:/.test(masked(text)) &&
    !/(?:range|damage):|\(.*(?:str\b|\dd\d)/i.test(text.slice(0, text.indexOf(":") + 1))
      ? / ?: ?/.exec(masked(text))
      : null) ?? DETAILS.exec(text);
  const name = text.slice(0, mark?.index).replace(/^(?:and|or|an?) /i, "");
  const isSentence =
    name.length > 60 || (label !== "gear" && !mark?.[0].includes(":") && name.split(" ").length > 3);
  if (isSentence || OPENS_WITH_STATS.test(text)) return { ...span, label, name: "", body: text };
  const body = mark ? text.slice(mark.index + mark[0].replace("(", "").length).trim() : "";
  return { ...span, label, name: name.charAt(0).toUpperCase() + name.slice(1), body };
}

/** "Sword (Str+d8), bow: Range 12/24/48, Damage 2d6" is two things. */
function listed(span: Span): Span[] {
  const pieces: Span[] = [];
  for (const piece of cut(span, BETWEEN)) {
    const last =
      CARRIES_ON.test(piece.text) && !(pieces.at(-1)?.text.endsWith(")") && /^\d+d/.test(piece.text))
        ? pieces.pop()
        : undefined;
    const at = last?.at ?? piece.at;
    pieces.push({ at, text: span.text.slice(at - span.at, piece.at - span.at + piece.text.length) });
  }
  return pieces;
}

export function itemsIn(section: Pick<Section, "label" | "text" | "at">): Item[] {
  const { label } = section;
  const chunks = cut(section, BREAK);
  // Under any other label, only what is set apart from the label's own text has a name.
  const isList = label === "gear" || label === "powers";
  return chunks.flatMap((chunk, index) => {
    if (index === 0 && !isList && label !== "abilities")
      return /\bstr ?\+|\dd\d+ damage/i.test(chunk.text)
        ? [{ ...chunk, label, name: "", body: plainly(chunk.text) }]
        : [];
    const outside = masked(chunk.text);
    const group =
      /^(?:melee|ranged|weapons|(?:natural|melee|ranged) (?:weapons|attacks)): ?(?=\p{L}[\p{L} ]*\()/iu.exec(
        outside,
      )?.[0];
    const rest = { text: chunk.text.slice(group?.length), at: chunk.at + (group?.length ?? 0) };
    const isSeveral =
      group !== undefined || (/^[^:.,]{1,50}:/.test(outside) ? false : isList || SERIES.test(outside));
    return (isSeveral ? listed(rest) : [chunk]).map((span) => itemOf(span, label));
  });
}
