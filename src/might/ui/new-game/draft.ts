import {
  DEFAULT_OPTIONS,
  defaultOptions,
  OPTION_BOUNDS,
  type NumberOption,
  type Options,
} from "../../rules/options";

/** The options as they are being typed, when a number may not be one yet. */
export type OptionsDraft = Omit<Options, NumberOption> & Readonly<Record<NumberOption, string>>;

function eachNumber<T>(valueOf: (option: NumberOption) => T): Record<NumberOption, T> {
  const options = Object.keys(OPTION_BOUNDS) as NumberOption[];
  return Object.fromEntries(options.map((option) => [option, valueOf(option)])) as Record<NumberOption, T>;
}

export function draftOf(options: Options): OptionsDraft {
  return { ...options, ...eachNumber((option) => String(options[option] ?? "").replace("NaN", "")) };
}

/** Whatever is not a number becomes NaN, for the engine to refuse. A blank is allowed where it is the default. */
export function optionsOf(draft: OptionsDraft): Options {
  const numbers = eachNumber((option) => {
    const text = draft[option].trim();
    if (text !== "") return Number(text);
    return DEFAULT_OPTIONS[option] === null ? null : NaN;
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
  return (Object.keys(from) as (keyof Options)[]).filter((option) => options[option] !== from[option]);
}
