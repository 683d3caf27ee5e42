/** The longest that a name is shown: that of a side or a fighter, and that of a thing in the library. */
const LONGEST_NAME = 40;
const LONGEST_TITLE = 100;
/** The end is kept, since that is where a copy differs from its original. */
const TAIL = 10;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const ISOLATE = "\u2068";
const END_ISOLATE = "\u2069";

/** Drops the marks that force a direction on all that follows them, such as U+202E. */
export function withoutOverrides(text: string): string {
  return text.replace(/[\u202a-\u202e\u2066\u2067]/g, "");
}

function shortened(text: string, longest: number): string {
  if (text.length <= longest) return text;
  const letters = Array.from(text);
  if (letters.length <= longest) return text;
  return [...letters.slice(0, longest - TAIL - 1), "…", ...letters.slice(-TAIL)].join("");
}

/**
 * A player's name for something, fit to stand in a sentence: on one line, of bounded length, and unable to
 * reorder the words and figures round it. It is for showing only. What is stored stays as it was typed.
 */
export function shownName(name: string, longest = LONGEST_NAME): string {
  const line = name.replace(/\p{Bidi_Control}/gu, "").replace(/[\p{Cc}\u2028\u2029]/gu, " ");
  const short = shortened(line.trim(), longest);
  return RIGHT_TO_LEFT.test(short) ? ISOLATE + short + END_ISOLATE : short;
}

/** A `shownName` where it has a line of its own, or may be made of two names. */
export function shownTitle(name: string): string {
  return shownName(name, LONGEST_TITLE);
}

/** JSON with whole names, in which the controls, line ends and direction marks that it would leave bare are escaped. */
export function harmlessJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(
    /[\u007f-\u009f\u2028\u2029\p{Bidi_Control}]/gu,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
