import { STAT_NAMES, type StatName } from "../../rules/force";

/** What players call each stat. The last is its initial. */
export const STAT_TITLES: Readonly<Record<StatName, readonly string[]>> = {
  speed: ["speed", "spd", "movement", "move", "mv", "s"],
  range: ["range", "rng", "r"],
  attack: ["attack", "atk", "att", "a"],
  defence: ["defence", "defense", "def", "d"],
  life: ["life", "lives", "health", "hit points", "hp", "wounds", "l"],
};

/** A stat, and where it stands in a line. */
export interface Mention {
  readonly stat: StatName;
  readonly value: string;
  readonly start: number;
  readonly end: number;
}

const TITLES = Object.values(STAT_TITLES).flat();
export const STAT_WORD = `(?:${TITLES.filter((title) => title.length > 1).join("|")})`;
const START = String.raw`(?<![\p{L}\d])`;
/** Takes in what is not a whole number too, so that it is refused and not cut short. */
const VALUE = String.raw`(?<value>[-−+]?\d{1,20}(?:[.,/–-]\d{1,20}|d\d{1,3})?[½+%]?)`;

const pattern = (source: string): RegExp => new RegExp(source, "giu");

/** "speed 2", "2 speed" and "S2". The first that finds the most stats is the one used. */
const FORMS = [
  pattern(String.raw`${START}(?<title>${STAT_WORD})(?: of| is|\.| ?[:=]| [-–](?= ))?[ \t]{0,9}${VALUE}`),
  pattern(String.raw`${START}${VALUE} ?(?<title>${STAT_WORD})(?!\p{L})`),
  pattern(String.raw`(?<!\p{L})(?<title>${TITLES.join("|")})[:=]? ?${VALUE}`),
];

function statTitled(title = ""): StatName[] {
  return STAT_NAMES.filter((stat) => STAT_TITLES[stat].includes(title.toLowerCase()));
}

function variety(mentions: readonly Mention[]): number {
  return new Set(mentions.map(({ stat }) => stat)).size;
}

export function namedStats(text: string): Mention[] {
  const [before = [], after = [], initials = []] = FORMS.map((form) =>
    [...text.matchAll(form)].flatMap(({ 0: found, index: start, groups }) =>
      statTitled(groups?.title).map((stat) => ({
        stat,
        value: groups?.value ?? "",
        start,
        end: start + found.length,
      })),
    ),
  );
  // "2 Life Drinkers" has no stat.
  const isName = after.length === 1 && /^ \p{Lu}/u.test(text.slice(after[0]?.end));
  const words = variety(after) > variety(before) && !isName ? after : before;
  // An initial or two, as in "R2", is more likely part of a name.
  if (variety(initials) <= Math.max(2, variety(words))) return words;
  const last = initials.slice(-STAT_NAMES.length);
  return initials.length === last.length + 1 &&
    variety(last) === STAT_NAMES.length &&
    /[(:|–-]/.test(text.slice(initials[0]?.end, last[0]?.start))
    ? last
    : initials;
}

/** The stats of a line that ends in exactly five bare numbers, as "Tankhead 2/4/3/3/8" does. */
export function bareStats(text: string, order: readonly StatName[]): Mention[] {
  const run = /(?<![\p{L}\d.])(?:[-−]?\d[\d.]{0,20}(?![\d.])[\s,;/|]{0,20}){1,12}(?=[)\]]?\.?\s*$)/u.exec(
    text.slice(-200),
  );
  const offset = Math.max(0, text.length - 200) + (run?.index ?? 0);
  const numbers = [...(run?.[0] ?? "").matchAll(/[-−]?\d+(?:\.\d+)*/g)];
  if (numbers.length !== order.length) return [];
  return numbers.flatMap(({ 0: value, index }, place) =>
    order
      .slice(place, place + 1)
      .map((stat) => ({ stat, value, start: offset + index, end: offset + index + value.length })),
  );
}

/** The order of the stats, if the line is a row of their names. */
export function orderIn(text: string): StatName[] | null {
  const order = text.split(/[^\p{L}]+/u).flatMap((word) => statTitled(word));
  const isWhole = order.length === STAT_NAMES.length && new Set(order).size === order.length;
  return isWhole && !/\d/.test(text) ? order : null;
}
