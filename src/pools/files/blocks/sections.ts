// Finds the labelled parts of each stat block, and where one block gives way to the next.
import { masked, type Span } from "./passage";

const LABELS = {
  skills: "skills?",
  pace: "pace",
  parry: "parry",
  toughness: "toughness",
  gear: "gear|equipment|inventory|possessions|weapons?|attacks?",
  abilities: String.raw`special\s+abilit(?:y|ies)|abilities|specials?`,
  powers: "powers|spells",
  other: "charisma|edges|hindrances|treasure|languages",
};
export type Label = keyof typeof LABELS | "attributes";

/** The span is what follows the label. */
export interface Section extends Span {
  readonly label: Label;
  readonly start: number;
}

export type Block = readonly [Section, ...Section[]];

/** A creature has each of these once. */
export const CORE: readonly Label[] = ["attributes", "skills", "pace", "parry", "toughness"];

const ATTRIBUTE = String.raw`\b(?:ag|sm|sp|st|vi)[a-z]{0,7}[\s:.(]{1,4}(?:d\d+|-)`;
const ATTRIBUTES = [
  String.raw`\b(?:attributes|traits|stats)[\s:.•-]{1,8}(?=${ATTRIBUTE})`,
  String.raw`\battributes ?:`,
  String.raw`(?=(?:${ATTRIBUTE}[^a-z]{0,12}){4})`,
].join("|");
const NAMED = Object.entries(LABELS).map(([label, words]) => `(?<${label}>${words})`);
const LABEL = new RegExp(
  String.raw`(?<attributes>${ATTRIBUTES})|\b(?:${NAMED.join("|")})\b(?: ?(?<colon>:))?`,
  "gi",
);

/** Whether the word is a label here, and not prose such as "adds to its Toughness" or "Breath Weapon:". */
function isLabel(label: Label, hasColon: boolean, before: string, after: string): boolean {
  const opensLine = /(?:^|\n)[• ]*$/.test(before);
  if (label === "attributes") return true;
  if (label === "pace") return /^[^\n]{0,40}\s(?:parry|charisma)\b/i.test(after);
  if (label === "parry" || label === "toughness")
    return hasColon ? !/^\s*\+/.test(after) : /^\s+(?:- )?\d/.test(after);
  if (label === "skills" && /^[\s•-]*\p{L}[\p{L} ]*\sd\d/u.test(after))
    return hasColon || !/\p{Ll} $/u.test(before);
  if (label === "skills" && !opensLine && /\p{L} $/u.test(before)) return false;
  if (hasColon)
    return !/\b(?:\p{Lu}\p{L}+) $/u.test(before) || /^\s*(?:•|\p{Lu}(?!tr\b|ange|amage))/u.test(after);
  return (
    (opensLine || /[\d.;)] $/.test(before)) && /^(?:\n| [•-]| \p{Lu}\p{L}+(?: \p{L}+)? ?[(:])/u.test(after)
  );
}

export function blocksIn(text: string): Block[] {
  const blocks: [Section, ...Section[]][] = [];
  const outside = masked(text);
  for (const { 0: words, index: start, groups = {} } of text.matchAll(LABEL)) {
    const label = (Object.keys(LABELS) as Label[]).find((each) => groups[each]) ?? "attributes";
    const at = start + words.length;
    const before = text.slice(Math.max(0, start - 30), start);
    const hasColon = groups.colon !== undefined;
    if (outside[start] === "_" || !isLabel(label, hasColon, before, text.slice(at, at + 80))) continue;
    const block = blocks.at(-1);
    const last = block?.at(-1);
    if (words === "" && last?.label === "attributes" && start - last.at < 40) continue;
    const section = { label, start, at, text: "" };
    const isCore = CORE.includes(label);
    // A block that lacks Attributes or Skills must not take those of the next.
    const isTooLate =
      /attributes|skills/.test(label) &&
      block?.some((each) => each.label === "toughness") &&
      /\n\n[^\n]+\n|[^\n]\n\p{Lu}[^\n:]*\n/u.test(text.slice(last?.at, start));
    if (block && !isTooLate && !(isCore && block.some((each) => each.label === label))) {
      // Further down, "Parry 1" belongs to a weapon or an ability.
      const isAside =
        isCore && !hasColon && label !== "attributes" && /gear|abilities/.test(last?.label ?? "");
      if (!isAside || /\n$/.test(before)) block.push(section);
    } else if (label === "attributes" || label === "pace" || (isCore && hasColon)) {
      if (!block || isTooLate || label === "attributes" || label === block[0].label || /\n$/.test(before))
        blocks.push([section]);
    }
  }
  return blocks.filter((block) => block.some(({ label }) => /attributes|parry|toughness/.test(label)));
}

/** Gives each section its text, in a block that ends at `end`. */
export function filled(text: string, block: Block, end: number): Section[] {
  return block
    .filter(({ start }) => start < end)
    .map((section, index) => ({
      ...section,
      text: text.slice(section.at, Math.min(end, block[index + 1]?.start ?? end)),
    }));
}
