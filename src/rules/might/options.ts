export const FURY_OPTIONS = ["charge", "melee", "always"] as const;

export interface Options {
  readonly points: number;
  readonly startingFate: number;
  readonly rounds: number;
  readonly moveAfterAttack: boolean;
  /** Null is unlimited. */
  readonly range: number | null;
  readonly fury: (typeof FURY_OPTIONS)[number];
  readonly criticals: boolean;
}

/** The author's game. */
export const DEFAULT_OPTIONS: Options = {
  points: 100,
  startingFate: 6,
  rounds: 4,
  moveAfterAttack: true,
  range: null,
  fury: "charge",
  criticals: false,
};

export interface Bounds {
  readonly least: number;
  readonly most: number;
  readonly whole: boolean;
}

/** Far wider than any sensible game, but narrow enough that every game ends. */
export const OPTION_BOUNDS = {
  points: { least: 1, most: 10000, whole: true },
  startingFate: { least: 0, most: 99, whole: true },
  rounds: { least: 1, most: 20, whole: true },
  range: { least: 0.5, most: 36, whole: false },
} as const satisfies Partial<Record<keyof Options, Bounds>>;

export type NumberOption = keyof typeof OPTION_BOUNDS;

export function optionsOutOfBounds(options: Options): NumberOption[] {
  return (Object.keys(OPTION_BOUNDS) as NumberOption[]).filter((option) => {
    const value = options[option];
    const { least, most, whole } = OPTION_BOUNDS[option];
    if (value === null) return option !== "range";
    return !(value >= least && value <= most && (!whole || Number.isInteger(value)));
  });
}
