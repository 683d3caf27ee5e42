import * as z from "zod/mini";
import { deepEqual } from "../../base/core/equal";
import { withOptionsFilled } from "../../base/files/options";
import { typedDecimal, typedWhole } from "../../base/words/typed-number";
import { olderOptions, options as optionsSchema } from "../files/setup";
import { OPTION_BOUNDS, type Bounds, type NumberOption } from "../rules/option-bounds";
import { defaultOptions, type Options } from "../rules/options";

/** The options as they are being typed, when a number may not be one yet. */
export type OptionsDraft = Omit<Options, NumberOption> & Readonly<Record<NumberOption, string>>;

export function textOf(value: number | null): string {
  const text = String(value ?? "").replace("NaN", "");
  // 1.125 would be read back as having two meanings.
  return /^[1-9]\d{0,2}\.\d{3}$/.test(text) ? `${text}0` : text;
}

function eachNumber<T>(valueOf: (option: NumberOption) => T): Record<NumberOption, T> {
  const options = Object.keys(OPTION_BOUNDS) as NumberOption[];
  return Object.fromEntries(options.map((option) => [option, valueOf(option)])) as Record<NumberOption, T>;
}

/** Its numbers may be any text, and the rest are checked as options are. */
const wholeDraft = z.custom<OptionsDraft>(
  (draft) =>
    z.object(eachNumber(() => z.string())).safeParse(draft).success &&
    optionsSchema.safeParse({ ...(draft as object), ...eachNumber(() => 1) }).success,
);

/** A draft from before an option existed gains it. */
export const draftSchema = z.pipe(
  z.transform(
    (options: unknown) => withOptionsFilled({ options }, (stored) => draftOf(olderOptions(stored))).options,
  ),
  wholeDraft,
);

export function draftOf(options: Options): OptionsDraft {
  return { ...options, ...eachNumber((option) => textOf(options[option])) };
}

/** Whatever is not a number becomes NaN, for the engine to refuse. A blank is allowed where it may be left out. */
export function numberIn(text: string, { optional, whole }: Bounds): number | null {
  if (text.trim() === "" && optional) return null;
  const typed = (whole ? typedWhole : typedDecimal)(text);
  return typed.ok ? typed.value : NaN;
}

export function optionsOf(draft: OptionsDraft): Options {
  const numbers = eachNumber((option) => numberIn(draft[option], OPTION_BOUNDS[option]));
  return { ...draft, ...numbers } as Options;
}

/** They mean nothing without missions. */
export const MISSION_SETTINGS: readonly (keyof Options)[] = ["standardVp", "share", "landingRadius"];

/** Rounds follow the new default unless they were changed. Hidden settings are reset, or one could block the start. */
export function withMissions(draft: OptionsDraft, missions: Options["missions"]): OptionsDraft {
  const usual = draftOf(defaultOptions(missions));
  const reset = [
    ...(changedOptions(optionsOf(draft)).includes("rounds") ? [] : (["rounds"] as const)),
    ...(missions === "none" ? MISSION_SETTINGS : []),
  ];
  return { ...draft, missions, ...Object.fromEntries(reset.map((option) => [option, usual[option]])) };
}

export function changedOptions(
  options: Options,
  from: Options = defaultOptions(options.missions),
): (keyof Options)[] {
  return (Object.keys(from) as (keyof Options)[]).filter(
    (option) => !deepEqual(options[option], from[option]),
  );
}

/** Why a number such as 1,500 was not taken: it is within bounds if read one way. */
export function doubtIn(text: string, { whole }: Bounds): string[] {
  const decimal = typedDecimal(text);
  return !whole && !decimal.ok && typedWhole(text).ok ? [decimal.refusal] : [];
}

export function doubtsIn(draft: OptionsDraft): string[] {
  return Object.values(eachNumber((option) => doubtIn(draft[option], OPTION_BOUNDS[option]))).flat();
}
