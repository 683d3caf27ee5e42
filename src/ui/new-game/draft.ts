import { DEFAULT_OPTIONS, type NumberOption, type Options } from "../../rules/might/options";

/** The options as they are being typed, when a number may not be one yet. */
export type OptionsDraft = Omit<Options, NumberOption> & Readonly<Record<NumberOption, string>>;

export const DEFAULT_DRAFT: OptionsDraft = {
  ...DEFAULT_OPTIONS,
  points: String(DEFAULT_OPTIONS.points),
  startingFate: String(DEFAULT_OPTIONS.startingFate),
  rounds: String(DEFAULT_OPTIONS.rounds),
  range: String(DEFAULT_OPTIONS.range ?? ""),
};

/** `Number` would read a blank as 0, which is a legal starting Fate. */
function numberIn(text: string): number {
  return text.trim() === "" ? NaN : Number(text);
}

/** Whatever is not a number becomes NaN, for the engine to refuse. */
export function optionsOf(draft: OptionsDraft): Options {
  return {
    ...draft,
    points: numberIn(draft.points),
    startingFate: numberIn(draft.startingFate),
    rounds: numberIn(draft.rounds),
    range: draft.range.trim() === "" ? null : numberIn(draft.range),
  };
}

export function changedOptions(options: Options): (keyof Options)[] {
  return (Object.keys(DEFAULT_OPTIONS) as (keyof Options)[]).filter(
    (option) => options[option] !== DEFAULT_OPTIONS[option],
  );
}
