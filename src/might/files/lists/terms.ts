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
