import { quoted } from "../../../base/files/problem";
import { CLASS_NAMES, type ClassName } from "../../rules/classes";

/** The source of a pattern for any class, singular or plural. */
export const CLASS = `(?:${CLASS_NAMES.join("|")}|berzerker|mecha)s?`;

export function classNamed(text: string): ClassName | undefined {
  const word = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\((?:basic|special|rare)\)|[\s*_.-]/g, "")
    .replace("berz", "bers")
    .replace("mecha", "mech");
  return CLASS_NAMES.find((name) => word === name || word === `${name}s`);
}

/** As the rules print a class or a trait. */
export function titled(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function notAClass(text: string): string {
  return `${quoted(text)} is not a class. The classes are ${CLASS_NAMES.map(titled).join(", ")}.`;
}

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
