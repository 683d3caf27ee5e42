/** The size of the board is the map's own. */
export interface Options {
  readonly hitAndRun: boolean;
  readonly target: number;
  readonly turnLimit: number;
}

export const DEFAULT_OPTIONS: Options = { hitAndRun: false, target: 10, turnLimit: 30 };

export const OPTION_BOUNDS = {
  target: { least: 1, most: 999, whole: true },
  turnLimit: { least: 1, most: 200, whole: true },
} as const;

export type NumberOption = keyof typeof OPTION_BOUNDS;

export function optionsOutOfBounds(options: Options): NumberOption[] {
  return (Object.keys(OPTION_BOUNDS) as NumberOption[]).filter((option) => {
    const { least, most } = OPTION_BOUNDS[option];
    return !(Number.isInteger(options[option]) && options[option] >= least && options[option] <= most);
  });
}
