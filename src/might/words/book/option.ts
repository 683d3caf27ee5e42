import { setting, type Passage } from "../../../base/words/book/book";
import { DEFAULT_OPTIONS, type Options } from "../../rules/options";
import { OPTION_WORDS } from "../options";

export function option(name: Exclude<keyof Options, "classes" | "needs">, text?: string): Passage {
  return setting(OPTION_WORDS[name], DEFAULT_OPTIONS[name], text);
}
