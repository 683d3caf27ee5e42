import { DEFAULT_OPTIONS, type Options } from "../../../rules/might/options";
import { OPTION_WORDS } from "../../might/options";
import type { Passage } from "../book";

function usual(name: keyof Options): string {
  const value = DEFAULT_OPTIONS[name];
  if (value === null) return "no limit";
  if (typeof value === "boolean") return value ? "on" : "off";
  return typeof value === "number" ? String(value) : OPTION_WORDS.fury.values[value].toLowerCase();
}

/** Names the setting as the set-up screen does, with its default. */
export function option(name: keyof Options, text: string = OPTION_WORDS[name].explanation): Passage {
  return { source: "option", text: `${OPTION_WORDS[name].label} (default: ${usual(name)}). ${text}` };
}
