import { DEFAULT_OPTIONS, type Options } from "../../../rules/might/options";
import { OPTION_WORDS } from "../../might/options";
import type { Passage } from "../book";
import { setting } from "../option";

export function option(name: keyof Options, text?: string): Passage {
  return setting(OPTION_WORDS[name], DEFAULT_OPTIONS[name], text);
}
