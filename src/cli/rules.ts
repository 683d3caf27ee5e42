import { existsSync } from "node:fs";
import { ok, refuse, type Result } from "../base/core/result";
import { isFields } from "../base/files/format";
import { openItem } from "../base/files/items";
import { readJson } from "../base/files/read";
import { READY_RULES } from "../might/content/house-rules";
import { HOUSE_RULES_FORMAT } from "../might/files/items";
import { defaultOptions, type HouseRules } from "../might/rules/options";
import { located, readInput } from "./input";

export const READY_RULES_IDS = READY_RULES.map(({ id }) => id).join(", ");

export const RULES_HELP = `Rules: ${READY_RULES_IDS}\nUnder club, a ready-made warband plays in its Club version.`;

export interface GivenRules {
  readonly rules: HouseRules;
  /** Otherwise missions may add their fifth round. */
  readonly setsRounds: boolean;
}

/** For rules that have no file of their own to tell what was left out. */
export function given(rules: HouseRules): GivenRules {
  return { rules, setsRounds: rules.options.rounds !== defaultOptions(rules.options.missions).rounds };
}

function opened(
  bytes: Uint8Array,
): Result<GivenRules, { readonly problems: readonly { message: string }[] }> {
  const data = readJson(bytes);
  const rules = data.ok ? openItem(HOUSE_RULES_FORMAT, data.value) : data;
  if (!rules.ok) return refuse({ problems: [rules.refusal] });
  const options = data.ok && isFields(data.value) ? data.value.options : null;
  return ok({ rules: rules.value, setsRounds: isFields(options) && "rounds" in options });
}

export async function readGivenRules(file: string): Promise<GivenRules> {
  const ready = READY_RULES.find(({ id }) => id === file);
  if (ready) return given(ready.rules);
  if (file !== "-" && !existsSync(file))
    throw new Error(`"${file}" is neither a file nor one of ${READY_RULES_IDS}.`);
  const read = await readInput(file, (bytes) => Promise.resolve(opened(bytes)));
  if (read.ok) return read.value;
  throw new Error(read.refusal.problems.map(({ message }) => located(file, null, message)).join(" "));
}

/** Takes a ready set's id, a file, or "-" for standard input. Throws a message for the user. */
export async function readRules(file: string): Promise<HouseRules> {
  return (await readGivenRules(file)).rules;
}
