import { ahead, opponent, perSide, type Side } from "../../base/core/side";

export const FURY_OPTIONS = ["charge", "melee", "always"] as const;

export const MISSION_OPTIONS = ["none", "competitive", "themed"] as const;

export interface Options {
  readonly points: number;
  readonly startingFate: number;
  readonly rounds: number;
  readonly moveAfterAttack: boolean;
  /** Null is unlimited. */
  readonly range: number | null;
  readonly fury: (typeof FURY_OPTIONS)[number];
  readonly criticals: boolean;
  readonly traits: boolean;
  readonly killVp: number;
  readonly fateVp: number;
  readonly shrineReach: number;
  /** A handicap for one side. Null is the same as for both. */
  readonly pointsA: number | null;
  readonly pointsB: number | null;
  readonly startingFateA: number | null;
  readonly startingFateB: number | null;
  /** The players agree to overlook M2. */
  readonly waiveLimits: boolean;
  readonly missions: (typeof MISSION_OPTIONS)[number];
  readonly standardVp: boolean;
  /** Null is a tenth of the points. */
  readonly share: number | null;
  readonly landingRadius: number;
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
  traits: false,
  killVp: 2,
  fateVp: 1,
  shrineReach: 3,
  pointsA: null,
  pointsB: null,
  startingFateA: null,
  startingFateB: null,
  waiveLimits: false,
  missions: "none",
  standardVp: false,
  share: null,
  landingRadius: 6,
};

/** Missions make the game a round longer (S4). */
export function defaultOptions(missions: Options["missions"]): Options {
  return missions === "none" ? DEFAULT_OPTIONS : { ...DEFAULT_OPTIONS, missions, rounds: 5 };
}

/** S7. */
export function shareOf({ share, points }: Options): number {
  return share ?? points / 10;
}

export function pointsFor(options: Options, side: Side): number {
  return options[`points${side}`] ?? options.points;
}

export function startingFateFor(options: Options, side: Side): number {
  return options[`startingFate${side}`] ?? options.startingFate;
}

/** The side that starts with more Fate, if either does. */
export function fateHandicap(options: Options): { side: Side; extra: number } | null {
  const fate = perSide((side) => startingFateFor(options, side));
  const side = ahead(fate);
  return side && { side, extra: fate[side] - fate[opponent(side)] };
}

/** For when the warbands change sides: each keeps its handicaps. */
export function withHandicapsSwapped(options: Options): Options {
  const { pointsA, pointsB, startingFateA, startingFateB } = options;
  return {
    ...options,
    pointsA: pointsB,
    pointsB: pointsA,
    startingFateA: startingFateB,
    startingFateB: startingFateA,
  };
}

interface Bounds {
  readonly least: number;
  readonly most: number;
  readonly whole: boolean;
}

const POINTS = { least: 1, most: 10000, whole: true } as const;
const FATE = { least: 0, most: 99, whole: true } as const;

/** Far wider than any sensible game, but narrow enough that every game ends. */
export const OPTION_BOUNDS = {
  points: POINTS,
  pointsA: POINTS,
  pointsB: POINTS,
  startingFate: FATE,
  startingFateA: FATE,
  startingFateB: FATE,
  share: { least: 0.1, most: 10000, whole: false },
  landingRadius: { least: 1, most: 36, whole: false },
  killVp: { least: 0, most: 99, whole: true },
  fateVp: { least: 0, most: 99, whole: true },
  shrineReach: { least: 0.5, most: 12, whole: false },
  rounds: { least: 1, most: 20, whole: true },
  range: { least: 0.5, most: 36, whole: false },
} as const satisfies Partial<Record<keyof Options, Bounds>>;

export type NumberOption = keyof typeof OPTION_BOUNDS;

export function optionsOutOfBounds(options: Options): NumberOption[] {
  return (Object.keys(OPTION_BOUNDS) as NumberOption[]).filter((option) => {
    const value = options[option];
    const { least, most, whole } = OPTION_BOUNDS[option];
    if (value === null) return DEFAULT_OPTIONS[option] !== null;
    return !(value >= least && value <= most && (!whole || Number.isInteger(value)));
  });
}
