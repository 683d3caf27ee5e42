import * as z from "zod/mini";
import { deepEqual } from "../../base/core/equal";
import { typedDecimal, typedWhole } from "../../base/words/typed-number";
import { options as optionsSchema } from "../files/setup";
import { OPTION_BOUNDS, type NumberOption } from "../rules/option-bounds";
import { defaultOptions, type Options } from "../rules/options";

/** The options as they are being typed, when a number may not be one yet. */
export type OptionsDraft = Omit<Options, NumberOption> & Readonly<Record<NumberOption, string>>;

function textOf(value: number | null): string {
  const text = String(value ?? "").replace("NaN", "");
  // 1.125 would be read back as having two meanings.
  return /^[1-9]\d{0,2}\.\d{3}$/.test(text) ? `${text}0` : text;
}

function eachNumber<T>(valueOf: (option: NumberOption) => T): Record<NumberOption, T> {
  const options = Object.keys(OPTION_BOUNDS) as NumberOption[];
  return Object.fromEntries(options.map((option) => [option, valueOf(option)])) as Record<NumberOption, T>;
}

/** Its numbers may be any text, and the rest are checked as options are. */
export const draftSchema = z.custom<OptionsDraft>(
  (draft) =>
    z.object(eachNumber(() => z.string())).safeParse(draft).success &&
    optionsSchema.safeParse({ ...(draft as object), ...eachNumber(() => 1) }).success,
);

export function draftOf(options: Options): OptionsDraft {
  return { ...options, ...eachNumber((option) => textOf(options[option])) };
}

/** Whatever is not a number becomes NaN, for the engine to refuse. A blank is allowed where the option may be left out. */
export function optionsOf(draft: OptionsDraft): Options {
  const numbers = eachNumber((option) => {
    const text = draft[option].trim();
    if (text === "" && OPTION_BOUNDS[option].optional) return null;
    const typed = (OPTION_BOUNDS[option].whole ? typedWhole : typedDecimal)(text);
    return typed.ok ? typed.value : NaN;
  });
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
export function doubtsIn(draft: OptionsDraft): string[] {
  return Object.values(
    eachNumber((option) => {
      const decimal = typedDecimal(draft[option]);
      const doubtful = !OPTION_BOUNDS[option].whole && !decimal.ok && typedWhole(draft[option]).ok;
      return doubtful ? [decimal.refusal] : [];
    }),
  ).flat();
}
