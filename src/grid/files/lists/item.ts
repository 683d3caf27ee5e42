import { COUNT_WORD, inDigits, singular, VAGUE_COUNT } from "../../../base/files/lists/counts";
import { masked, unquoted } from "../../../base/files/lists/typed";
import { quoted } from "../../../base/files/problem";
import type { ForceCollector } from "./collector";
import type { Mention } from "./stats";

const NUMBER = String.raw`-?\d+(?:[.,/-]\d+)?`;
export const OPENING_COUNT = new RegExp(
  String.raw`^(?:(${NUMBER})(?: ?[×*]| ?x(?![\p{L}-])|(?=[,;\t|]))|[x×] ?(\d+)(?= )|(${NUMBER}|${VAGUE_COUNT}|${COUNT_WORD})(?= ))`,
  "iu",
);
const LATER_COUNT = new RegExp(
  String.raw`(?:(?<![\p{L}\d-])(?:x|count|qty|quantity)|×):? ?(${NUMBER})(?![\p{L}\d])|\((\d+) ?[x×]?\)|(?<![\p{L}\d])(\d+) ?(?:[x×]|figures|models)(?![\p{L}\d])`,
  "giu",
);
const ICON = /\[icon: ([^[\]]+)\]$/;
const JOINING = /\b(?:and|with|each|has|have|an?)\b|[\s,;:|/()[\].–—=-]/gi;

/** Without the punctuation and the words that lead from a name to its stats. */
function bare(head: string): string {
  const name = head
    .replace(/^[\s,;|]+/, "")
    .replace(/(?:[\s,;:|([–—=-]|(?<= )(?:with|has|have|each)\b){1,40}$/, "");
  return unquoted(name);
}

/** A line without its icon, which ends it, and the icon's name. */
export function withoutIcon(line: string): { text: string; icon: string } {
  const at = ICON.exec(masked(line))?.index;
  if (at === undefined) return { text: line, icon: "" };
  return { text: line.slice(0, at).trimEnd(), icon: unquoted(line.slice(at + "[icon: ".length, -1)) };
}

export interface Item {
  readonly line: number;
  /** All before the first stat: the name, and perhaps a count. */
  readonly head: string;
  readonly stats: readonly Mention[];
  /** What stands between and after the stats. */
  readonly rest: readonly string[];
  readonly icon: string;
}

export function addItem(collector: ForceCollector, { line, head, stats, rest, icon }: Item): void {
  const twice = stats.find(({ stat }, index) => stats.findIndex((other) => other.stat === stat) < index);
  if (twice) {
    collector.fault(
      line,
      `The ${twice.stat} is given twice. Give each figure a line of its own, and put a name with a number in quotation marks.`,
    );
    return;
  }
  const opening = OPENING_COUNT.exec(head);
  const counts = opening ? [inDigits(opening.slice(1).find(Boolean) ?? "")] : [];
  const [named = "", ...remarks] = [head.slice(opening?.[0].length), ...rest].map((part) => {
    const found = [...masked(part).matchAll(LATER_COUNT)];
    counts.push(...found.map((match) => match.slice(1).find(Boolean) ?? ""));
    return found.reduceRight(
      (text, { 0: { length }, index }) => text.slice(0, index) + text.slice(index + length),
      part,
    );
  });
  const [count = "1", second] = counts;
  if (second !== undefined) {
    collector.fault(
      line,
      `${quoted(head.trim())} has two counts. Put a name with a number in quotation marks.`,
    );
    return;
  }
  const isQuoted = masked(named.trim()).startsWith("\uE000");
  const written = bare(named);
  const name = !isQuoted && count !== "1" && opening?.[3] ? singular(written) : written;
  if (name !== written) collector.note(line, `Each of the ${count} is called ${quoted(name)}.`);
  if (/^(?:One|An?) /.test(head))
    collector.note(line, `Took ${quoted(opening?.[0] ?? "")} as a count. Quote a name that begins with it.`);
  for (const remark of remarks)
    if (remark.replace(JOINING, "") !== "") collector.note(line, `Passed over ${quoted(bare(remark))}.`);
  collector.add(line, {
    name: name === "" && !isQuoted ? null : name,
    stats: new Map(stats.map(({ stat, value }) => [stat, value])),
    count,
    icon,
  });
}
