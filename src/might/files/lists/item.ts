import { ok, refuse, type Result } from "../../../base/core/result";
import { COUNT_WORD, inDigits, singular, VAGUE_COUNT } from "../../../base/files/lists/counts";
import { masked, unquoted } from "../../../base/files/lists/typed";
import { quoted } from "../../../base/files/problem";
import type { Entry } from "./collector";
import { CLASS, classNamed } from "./terms";

/** One item of a typed list, such as "2x Flamer, gunslinger, 11". What it lacks is empty. */
interface Item {
  readonly entry: Entry;
  readonly notes: readonly string[];
}

const NUMBER = String.raw`(?:(?<![\p{L}\d)] ?)[-−])?\d+(?:[.,/-]\d+)?[½+]?`;
const POINTS = String.raw`(?:pts?|points?)\b`;
const EACH = String.raw`(?:each|ea|apiece|per (?:model|fighter))\b`;
const START = String.raw`(?<![\p{L}\d.'-])`;
const END = String.raw`(?![\p{L}\d])`;
const LINKS =
  "(?:(?:a|an|the|as|is|are|all|both|each|counts?|counting|class|type|with|at|of|has|basic|special|rare)(?: |$))*";

function pattern(source: string, flags = ""): RegExp {
  return new RegExp(source, `iu${flags}`);
}

export const MARKED_MIGHT = pattern(
  String.raw`${START}(?:might(?: of|:| ?=)? ?(-?${NUMBER})|m[:=]? ?(-?${NUMBER})|(${NUMBER}) ?(?:might|m)(?!:? ?\d))${END}`,
  "g",
);
export const OPENING_COUNT = pattern(
  String.raw`^(?:(${NUMBER})(?:[x×*]| [×*]| x(?![\p{L}-]))|[x×] ?(\d+)${END}|(${NUMBER}|${VAGUE_COUNT}|${COUNT_WORD})(?= (?!${POINTS}|might\b|m\b))|(\d+)(?=[,;\t|]))`,
);
export const CLASS_WORD = pattern(`${START}${CLASS}${END}`, "g");
const LATER_COUNT = pattern(
  String.raw`(?:(?:${START}x|×|${START}(?:qty|count|quantity):?) ?(${NUMBER})|${START}(\d+) ?(?:[x×]|models?))${END}`,
  "g",
);
const BRACKETED_COUNT = pattern(String.raw`\((\d+)\)(?=.*${CLASS}.*[\d\0])`);
const COST = pattern(`${START}(${NUMBER}) ?${POINTS}( ${EACH})?`, "g");
const CLASS_FIELD = pattern(`^${LINKS}(?:(${NUMBER}) )?(${CLASS}) ?${LINKS}(${NUMBER})?(?: ${EACH})?$`);
const NUMBER_FIELD = pattern(`^(${NUMBER})(?: ${EACH})?$`);
const FILLER = pattern(`^${LINKS}(?:${EACH}|name)?$`);
const COUNTS_AS = pattern(` (?:counts? as|as|is|are)(?= (?:an? )?${CLASS}${END})`, "g");
const FIELD = /(?:(?!\s[-/]\s|\s\s)(?:\d,\d|[^()[\]{},;:|\t–—=@\0]))+/g;

interface Field {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** An item from which the recognised parts are taken one by one. */
class Remainder {
  private text: string;

  constructor(readonly source: string) {
    this.text = masked(source);
  }

  find(wanted: RegExp): RegExpExecArray[] {
    return wanted.global
      ? [...this.text.matchAll(wanted)]
      : [wanted.exec(this.text)].filter((match) => match !== null);
  }

  take(matches: readonly RegExpExecArray[]): string[] {
    for (const { 0: found, index } of matches)
      this.text =
        this.text.slice(0, index) + "\0".repeat(found.length) + this.text.slice(index + found.length);
    return matches.map((match) => match.slice(1).find(Boolean) ?? "");
  }

  fields(): Field[] {
    return this.find(FIELD)
      .map(({ 0: found, index }) => {
        const start = index + (/^\s*(?:[-/]\s+)?/.exec(found)?.[0].length ?? 0);
        const end = index + found.replace(/\s-$/, "").trimEnd().length;
        return { text: this.text.slice(start, end), start, end };
      })
      .filter(({ text }) => /[^\s.!*/-]/.test(text));
  }
}

function takeMights(rest: Remainder): string[] {
  const marked = rest.find(MARKED_MIGHT);
  // In "M16 Rifleman (Soldier M6)" the first belongs to the name.
  const bracketed = marked.filter(({ index }) => index > rest.source.search(/\(/));
  return rest.take(bracketed.length > 0 ? bracketed : marked);
}

/** With no punctuation to go by, as in "4 Orc Warriors 6", the class is a word of the name. */
function classWithin(name: string): { name: string; class: string } | null {
  const words = [...masked(name).matchAll(CLASS_WORD)];
  const last = words.at(-1);
  if (!last) return null;
  const isLast = last.index + last[0].length === name.length;
  if (!isLast && words.length > 1) return null;
  const isLabel = isLast && last.index > 0 && !/s$/i.test(last[0]);
  return { name: isLabel ? name.slice(0, last.index).replace(/(?: the)? $/, "") : name, class: last[0] };
}

/** The parts of an item, or why it could be read in two ways. */
export function readItemOfList(source: string): Result<Item, string> {
  const rest = new Remainder(source);
  const notes: string[] = [];
  const [iconAt] = rest.find(/\[icon: ([^\]]+)\]$/);
  const icon = iconAt ? unquoted(source.slice(iconAt.index + "[icon: ".length, -1)) : "";
  if (iconAt) rest.take([iconAt]);
  const opening = rest.find(OPENING_COUNT);
  const counts = [...rest.take(opening), ...rest.take(rest.find(LATER_COUNT))].map(inDigits);
  const mights = takeMights(rest);
  // In "Flamers (2): Gunslinger, 11" the bracket is a count, as another number follows it.
  if (counts.length === 0) counts.push(...rest.take(rest.find(BRACKETED_COUNT)));
  if (/^One /.test(source)) notes.push("Took “One” as a count. Quote a name that begins with it.");
  const costs = rest.find(COST);
  rest.take([...costs, ...rest.find(COUNTS_AS)]);

  const fields = rest.fields();
  const classFields = fields.filter(({ text }) => CLASS_FIELD.test(text));
  // In "Sniper (Soldier M6)" the first is the name.
  if (classFields.length > 1 && classFields[0] === fields[0]) classFields.shift();
  const [classField, secondClass] = classFields;
  const [, before, named = "", after] = CLASS_FIELD.exec(classField?.text ?? "") ?? [];
  const bare = [before, after, ...fields.map(({ text }) => NUMBER_FIELD.exec(text)?.[1])].filter(
    (each) => each !== undefined,
  );
  const others = fields.filter(
    (field, index) =>
      !classFields.includes(field) &&
      !NUMBER_FIELD.test(field.text) &&
      (index === 0 ? !/^(?:name|class)$/i.test(field.text) : !FILLER.test(field.text)),
  );
  const [first, ...later] = others;
  const last =
    later.findLast(
      ({ end }) => end < (classField?.start ?? 0) && !/[()[\]]/.test(source.slice(first?.start, end)),
    ) ?? first;
  const remarks = later
    .filter(({ start }) => start > (last?.start ?? 0))
    .map(({ start, end }) => source.slice(start, end));
  let name = first ? source.slice(first.start, last?.end) : null;
  let className = named;

  if (!classField && name !== null) {
    // The word where the class should be, so that "Orc Warrior (Bowman M6)" is refused and not guessed.
    className = remarks.shift()?.replace(/ \d+$/, "") ?? "";
    const trailing = mights.length + bare.length === 0 ? / (\d+(?:[.,]\d+)?)$/.exec(name) : null;
    const within = className ? null : classWithin(name.slice(0, trailing?.index));
    if (within) {
      ({ name, class: className } = within);
      if (trailing?.[1]) bare.push(trailing[1]);
      notes.push(`Took the class from the word ${quoted(className)}.`);
    }
  }
  // In "Sniper (Bowman M6)" the bracket holds the class, mistaken though it is.
  if (
    classField &&
    first &&
    classField.start < first.start &&
    /^\([^()]*\d/.test(source.slice(first.start - 1))
  )
    className = first.text;
  if (secondClass && classNamed(secondClass.text) !== classNamed(className))
    return refuse(`${quoted(source)} names two classes. Give each fighter one, on a line of its own.`);
  if (counts.length > 1)
    return refuse(`${quoted(source)} has two counts. Put a name with a number in quotation marks.`);
  if (mights.length + bare.length > 1) {
    return refuse(
      `${quoted(source)} has more than one number that could be its Might. Write it like “2 Archers (Soldier M6)”.`,
    );
  }

  const count = counts[0] ?? "1";
  let might = mights[0] ?? bare[0] ?? "";
  const cost = costs.find((match) => match[2]) ?? costs[0];
  if (cost && might) notes.push(`Passed over ${quoted(cost[0])}, as the Might is given.`);
  else if (cost && count !== "1" && !cost[2] && classNamed(className))
    return refuse(
      `${quoted(cost[0])} could be for each fighter or for all ${count}. Add “each”, or give the Might.`,
    );
  else if (cost) might = cost[1] ?? "";

  if (name !== null && count !== "1" && opening[0]?.[3] && singular(name) !== name) {
    name = singular(name);
    notes.push(`Each of the ${count} is called ${quoted(name)}.`);
  }
  notes.push(...remarks.map((remark) => `Passed over ${quoted(remark)}.`));
  return ok({
    entry: { name: name === null ? null : unquoted(name), class: className, might, count, icon },
    notes,
  });
}
