import { DEFAULT_OPTIONS, type Options } from "../../../rules/might/options";
import { OPTION_WORDS, type OptionWords } from "../../might/options";
import type { Passage } from "../book";

function usual(name: keyof Options): string {
  const value = DEFAULT_OPTIONS[name];
  const { blank = "none", values }: OptionWords = OPTION_WORDS[name];
  if (value === null) return blank.toLowerCase();
  if (typeof value === "boolean") return value ? "on" : "off";
  return typeof value === "number" ? String(value) : (values?.[value] ?? value).toLowerCase();
}

/** Names the setting as the set-up screen does, with its default. */
export function option(name: keyof Options, text: string = OPTION_WORDS[name].explanation): Passage {
  return { source: "option", text: `${OPTION_WORDS[name].label} (default: ${usual(name)}). ${text}` };
}
