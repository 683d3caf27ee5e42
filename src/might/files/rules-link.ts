import { pickBy } from "es-toolkit";
import * as z from "zod/mini";
import { deepEqual } from "../../base/core/equal";
import type { Result } from "../../base/core/result";
import { withHeader } from "../../base/files/format";
import { openItem } from "../../base/files/items";
import { linkCode, readLinkCode } from "../../base/files/lists/link";
import type { Problem } from "../../base/files/problem";
import { defaultOptions, type HouseRules, type Options } from "../rules/options";
import { HOUSE_RULES_FORMAT } from "./items";

const packed = z.tuple([z.string(), z.record(z.string(), z.unknown())]);

/** As in a file, an option left out is the author's. That keeps the link short. */
export function shortOptions(options: Options): Partial<Options> {
  const usual = { ...defaultOptions(options.missions), missions: "none" };
  return pickBy(options, (value, option) => Object.hasOwn(usual, option) && !deepEqual(value, usual[option]));
}

export function rulesCode({ name, options }: HouseRules): string {
  return linkCode([name, shortOptions(options)]);
}

export function readRulesCode(code: string): Result<HouseRules, Problem> {
  const parts = readLinkCode(code, packed, HOUSE_RULES_FORMAT.noun);
  if (!parts.ok) return parts;
  const [name, options] = parts.value;
  return openItem(HOUSE_RULES_FORMAT, withHeader(HOUSE_RULES_FORMAT, { name, options }));
}
