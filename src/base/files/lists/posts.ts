// What stands round a list when people post it, whichever game it is for.
import { masked, unmarked } from "./typed";

export const STRUCK =
  /~~[^~]{1,300}~~|\[(s|strike)\][^[]{1,300}\[\/\1\]|<(s|del|strike)>[^<]{1,300}<\/\2>|(?:.\u0336)+/gi;
const TIME_STAMP =
  /^(?:\[[\d/.,: -]{0,14}\d:\d\d[\d: apm,/.]{0,16}\]|[\d/.]{6,10},? \d\d?:\d\d(?: [ap]m)? -) (?:[^:()]{1,30}: )?/i;

/** Without what is struck out, and without the marks of Markdown, forums and chats. */
export function plain(text: string): string {
  const hidden = masked(text);
  return unmarked(
    text.replace(STRUCK, (found, ...rest: unknown[]) =>
      hidden.includes(found, Number(rest[2])) ? "" : found,
    ),
  )
    .replace(/(?<=^|\s)([*_])([\p{L}\d][^*_"]{0,80})\1(?=$|[\s,:])/gu, (found, _, inner: string) =>
      hidden.includes(found) ? inner : found,
    )
    .replace(TIME_STAMP, "");
}

/** What a forum or an app puts round a post. */
export const FURNITURE =
  /^(?:(?:posts?|joined|location|likes?|reputation|page|edit(?:ed)?|sent from|posted|views|replies|gear|wargear|equipment|weapons?|armou?r|notes?|rules?|abilities|record|version)\b(?!.*\(.*\d\))|[\d.,k]+ (?:comments?|likes?|repl(?:y|ies)|views?|shares?|upvotes?|posts?|wins?|\w+ ago)\b)|\b\d\d?:\d\d\b|\b(?:19|20)\d\d\b/i;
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
