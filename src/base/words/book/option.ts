import type { OptionWords } from "../options";
import type { Passage } from "./book";

type Value = string | number | boolean | null;

function usual({ blank = "none", values }: OptionWords, value: Value): string {
  if (value === null) return blank.toLowerCase();
  if (typeof value === "boolean") return value ? "on" : "off";
  return typeof value === "number" ? String(value) : (values?.[value] ?? value).toLowerCase();
}

/** Names the setting as the set-up screen does, with its default. */
export function setting(words: OptionWords, value: Value, text = words.explanation): Passage {
  return { source: "option", text: `${words.label} (default: ${usual(words, value)}). ${text}` };
}
