import { changedSetting, setting, type Passage } from "../../../base/words/book/book";
import { DEFAULT_OPTIONS, type Options } from "../../rules/options";
import { OPTION_WORDS } from "../options";

export function option(options: Options, name: Exclude<keyof Options, "classes">, text?: string): Passage {
  const valueIn = (each: Options): string | number | boolean | null =>
    name === "needs" ? each.needs.join(", ") : each[name];
  const [value, original] = [valueIn(options), valueIn(DEFAULT_OPTIONS)];
  return value === original
    ? setting(OPTION_WORDS[name], value, text)
    : changedSetting(OPTION_WORDS[name], value, original, text);
}

/** Says what a setting of our own design does. */
export function ours(text: string): Passage {
  return { source: "option", text };
}
