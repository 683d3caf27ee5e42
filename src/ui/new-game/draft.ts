import { DEFAULT_OPTIONS, OPTION_BOUNDS, type NumberOption, type Options } from "../../rules/might/options";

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

export function changedOptions(options: Options, from: Options = DEFAULT_OPTIONS): (keyof Options)[] {
  return (Object.keys(from) as (keyof Options)[]).filter((option) => options[option] !== from[option]);
}
