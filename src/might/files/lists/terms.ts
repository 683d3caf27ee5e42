// The classes of the rules in force, as lists spell them.
import { escapeRegExp, uniq } from "es-toolkit";
import { COUNT_WORD, plurals, singular } from "../../../base/files/lists/counts";
import { plain } from "../../../base/files/lists/posts";
import { masked } from "../../../base/files/lists/typed";
import { quoted } from "../../../base/files/problem";
import { CLASS_NAMES, classesOf, profileOf, type ClassName } from "../../rules/classes";
import type { Options } from "../../rules/options";
import { costOf } from "../../rules/warband";

/** A letter that no living language uses, which stands for each character of a class that players named. */
const MARK = "\uA763";

/** The source of a pattern for any class, singular or plural, in text that `Terms` has marked. */
export const CLASS = `(?:${CLASS_NAMES.join("|")}|berzerker|mecha|${MARK}+)s?`;

const AUTHORS = new RegExp(`^${CLASS}$`, "iu");

/** Lists need these for their counts and figures, so they name a class only where nothing else can stand. */
const RESERVED = new RegExp(
  String.raw`^(?:\P{L}*|(?:${COUNT_WORD}|[mx] ?\d*|\d+ ?[mx]|and|as|is|the|might|name|class|cost|each|total|point|pt)s?)$`,
  "iu",
);

const JOINTS = /([\s*_.-]+)/;

function exactly(text: string): string {
  return text.normalize("NFKC").toLowerCase().trim();
}

function loosely(text: string): string {
  return exactly(text)
    .replace(/\((?:basic|special|rare)\)|[\s*_.-]/g, "")
    .replace("berz", "bers")
    .replace("mecha", "mech");
}

/** "Cave Troll" is also "cave-troll" and "CaveTroll". */
function patternOf(spelling: string): string {
  const parts = spelling.split(JOINTS);
  const source = parts
    .map((part, at) => {
      if (at % 2 === 0) return escapeRegExp(part);
      return `(?:${escapeRegExp(part)}${parts[at - 1] && parts[at + 1] ? "|[ _-]" : ""})?`;
    })
    .join("");
  return RESERVED.test(spelling) ? String.raw`(?<=\()${source}(?= M\d)` : source;
}

/** As the rules print a class or a trait. */
export function titled(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export class Terms {
  private readonly exact = new Map<string, ClassName>();
  private readonly loose = new Map<string, ClassName>();
  private readonly singulars: ReadonlySet<string>;
  /** Null if there are only the author's words. */
  private readonly ownWords: RegExp | null;

  constructor(readonly options: Options) {
    const classes = [...classesOf(options)];
    const ids = classes.map(([id]) => [id, id] as const);
    const names = classes.map(([id, { name }]) => [name.trim(), id] as const);
    // Players go by names, unless two classes share one.
    const isShared = new Set(names.map(([name]) => exactly(name))).size < names.length;
    const words = isShared ? [...ids, ...names] : [...names, ...ids];
    const spellings = [
      ...words,
      ...words.flatMap(([word, id]) => [...plurals(word), singular(word)].map((form) => [form, id] as const)),
    ].filter(([word]) => word !== "");
    for (const [word, id] of spellings.toReversed()) {
      this.exact.set(exactly(word), id);
      if (loosely(word)) this.loose.set(loosely(word), id);
    }
    this.singulars = new Set(words.map(([word]) => loosely(word)));
    const own = spellings
      .filter(([word, id]) => Object.hasOwn(options.classes, id) && !AUTHORS.test(word) && loosely(word))
      .map(([word]) => word)
      .sort((one, other) => other.length - one.length);
    const source = uniq(own.map(patternOf)).join("|");
    this.ownWords = source ? new RegExp(String.raw`(?<![\p{L}\d])(?:${source})(?![\p{L}\d])`, "giu") : null;
  }

  readonly classNamed = (text: string): ClassName | undefined =>
    this.exact.get(exactly(text)) ?? this.loose.get(loosely(text));

  /** Makes one plain word of each class that players named, place for place, whatever its name holds. */
  marked(text: string): string {
    if (!this.ownWords) return text;
    return text.replace(this.ownWords, (found) => {
      const ending = found.length > 1 && !this.singulars.has(loosely(found)) ? "s" : "";
      const first = /^\p{Ll}/u.test(found) ? MARK : MARK.toUpperCase();
      return first.padEnd(found.length - ending.length, MARK) + ending;
    });
  }

  /** Also hides what is in quotation marks. */
  masked(text: string): string {
    return masked(this.marked(text));
  }

  /** A class that the rules lack goes by its id. */
  nameOf(id: ClassName): string {
    return profileOf(this.options, id)?.name.trim() ?? titled(id);
  }

  /** Its name, unless only its id would be read back as this class. */
  written(id: ClassName): string {
    const name = this.nameOf(id);
    const isSound = plain(name) === name && loosely(name) !== "" && !/\p{C}/u.test(name);
    return isSound && this.classNamed(name) === id ? name : titled(id);
  }

  /** What a fighter of this class costs beyond its Might (H2). */
  surchargeOn(id: ClassName | null | undefined): number {
    return costOf({ name: "", class: id ?? "", might: 0 }, this.options);
  }

  notAClass(text: string): string {
    const names = [...classesOf(this.options).keys()].map((id) => this.written(id));
    return `${quoted(text)} is not a class. The classes are ${names.join(", ")}.`;
  }
}
