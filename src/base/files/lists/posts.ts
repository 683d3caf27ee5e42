// What stands round a list when people post it, whichever game it is for.
import { BULLET, masked, unmarked } from "./typed";

export const STRUCK =
  /(?<!~)~~(?! [^~\d]{1,30} ~~)[^~]{1,300}~~|\[(s|strike)\][^[]{1,300}\[\/\1\]|<(s|del|strike)>[^<]{1,300}<\/\2>|(?:.\u0336)+/gi;
const TIME_STAMP =
  /^(?:\[[\d/.,: -]{0,14}\d:\d\d[\d: apm,/.]{0,16}\]|[\d/.]{6,10},? \d\d?:\d\d(?: [ap]m)? -) (?:<[^<>]{1,30}> |[^:()]{1,30}: )?|^(?:\d\d?:\d\d(?::\d\d)? )?<[@+ ]?[\w|^-]{1,30}> /i;
/** Any run of ornaments at either end of a line. */
const FRAME =
  /^(?:(?:#+|[>+=*~_<«»\u2500-\u27BF-]{1,40}) |\/\/|[=~*<>\u2500-\u27BF-]{2,40}|\||[\p{Extended_Pictographic}\uFE0F\u200D]{1,9} ?(?=[\p{L}\d]))|(?: [+=*~_#<>«»\u2500-\u27BF-]{1,40}|[=~*<>\u2500-\u27BF-]{2,40}|\|| [\p{Extended_Pictographic}\uFE0F]{1,9})$/gu;
const TICK_BOX = /^(?:\[[ xX✓✔]?\]|[☐☑☒✓✔✅]\uFE0F?) ?/u;
const BRANCH = /^[\s│]{0,40}[├└╰]─{0,9} ?/;

/** Without what is struck out, and without the marks of Markdown, forums and chats. */
export function plain(text: string): string {
  const hidden = masked(text);
  return unmarked(
    text.replace(STRUCK, (found, ...rest: unknown[]) =>
      hidden.includes(found, Number(rest[2])) ? "" : found,
    ),
  )
    .replace(/(?<=^|\s)([*_])([\p{L}\d([][^*_"]{0,80})\1(?=$|[\s,:;.)])/gu, (found, _, inner: string) =>
      hidden.includes(found) ? inner : found,
    )
    .replace(TIME_STAMP, "");
}

export interface Bared {
  readonly text: string;
  /** How far it is indented, with a bullet as one step more. */
  readonly depth: number;
  readonly isListed: boolean;
  readonly isHeading: boolean;
  readonly isQuoted: boolean;
}

/** A `plain` line without its bullet, number, tick box and ornaments, and what those said of it. */
export function bared(clean: string, source: string): Bared {
  const [hashes = ""] = /^#+ (?=\d{1,3}[.)] )/.exec(clean) ?? [];
  const line = clean.slice(hashes.length).replace(BRANCH, "- ");
  const isFramed = /^([+*-]) .* \1$|^>.*<$/.test(line);
  const [bullet = ""] = isFramed
    ? []
    : (BULLET.exec(line) ?? /^\d{1,2}[.)](?=\p{L})|^[-*]$/u.exec(line) ?? []);
  const marked = line.slice(bullet.length);
  return {
    text: marked.replace(TICK_BOX, "").replace(FRAME, "").trim(),
    depth: source.search(/[^\s│]/) + (bullet === "" ? 0 : /\d/.test(bullet) ? 0.5 : 1),
    isListed: bullet !== "" || TICK_BOX.test(marked),
    isHeading: /^(?:# |##|\/\/|\+|==)/.test(marked),
    isQuoted: !isFramed && clean.startsWith(">"),
  };
}

/** What a forum or an app puts round a post. */
export const FURNITURE =
  /^(?:(?:posts?|joined|location|likes?|reputation|page|edit(?:ed)?|sent from|posted|views|replies|gear|carries|armed with|wargear|equipment|weapons?|armou?r|notes?|rules?|abilities|record|version)\b(?!.*\(.*\d\))|[\d.,k]+ (?:comments?|likes?|repl(?:y|ies)|views?|shares?|upvotes?|posts?|wins?|\w+ ago)\b)|\b\d\d?:\d\d\b|\b(?:19|20)\d\d\b/i;
export const TALK = /\b(?:I|[Ww]e|[Yy]ou|[Mm]y|[Hh]e|[Ss]he|[Tt]hey|was|were|but)\b|\?$/;
export const WHAT_IF =
  /\b(?:might(?= [a-z]{2})(?! of| each)|maybe|perhaps|could|would|should|thinking|think|consider\w*|tempted|next time|instead|swap\w*|replac\w+|dropped|used to|against|if|opponent|lost to|killed|try)\b|^p\.?s\b|'d\b|\?$/i;

export function isPlural(name: string): boolean {
  return /(?:[^su'’]s|men|[yi]z|folk|ren|ice|eese|[tl]ry|militia)$/i.test(
    name.replace(/ (?:of|at|with) .*/i, ""),
  );
}

/** What players call the parts of a list. */
export const SECTION =
  /^(?:(?:the|my) )?(?:leaders?|boss|captain|commander|general|warlord|champions?|hero(?:es)?|hench(?:men|man)|troops?|core|elites?|hq|characters?|battleline|basics?|specials?|specialists?|rares?|support|infantry|followers|minions|grunts|rank and file|others?|units|fighters)(?: (?:units|choices|fighters|troops))?$/i;

/** Heads fighters that are not in the warband. */
export const BENCH =
  /^(?:reserves?|subs|substitutes|spares?|bench|sideboard|options|alternat\w+|maybes?|wish ?list|not (?:taken|used|in)\b.*|mvp|dropped|cut|to buy|(?:old|previous) (?:list|version))$/i;

/** As `plain`, but with what is struck out left in. */
export function unstruck(text: string): string {
  return plain(text.replace(/~~|\[\/?(?:s|strike)\]|<\/?(?:s|del|strike)>|\u0336/gi, ""));
}
