import { ahead, opponent, perSide, type Side } from "../../base/core/side";
import type { Classes } from "./classes";

export const FURY_OPTIONS = ["charge", "melee", "always"] as const;

export const MISSION_OPTIONS = ["none", "competitive", "themed"] as const;

export const CRITICAL_EFFECTS = ["halve", "extraHits", "kill"] as const;

export const EDGE_PICKS = ["lastShrine", "otherPlayer"] as const;

/** M26's column, from the weakest attacker to the strongest. */
export type Needs = readonly [number, number, number, number, number];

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
  readonly classes: Classes;
  readonly surcharge: number;
  readonly maxFighters: number;
  readonly maxRare: number;
  readonly minBasicPercent: number;
  readonly needs: Needs;
  readonly chargeBonus: number;
  readonly furyBonus: number;
  readonly closeShotBonus: number;
  readonly coverPenalty: number;
  readonly defendPenalty: number;
  readonly closeShotRange: number;
  readonly mightPerHit: number;
  /** Null is never. */
  readonly hitsToHalve: number | null;
  readonly criticalSixes: number;
  readonly criticalEffect: (typeof CRITICAL_EFFECTS)[number];
  /** The centre's included. */
  readonly shrineCount: number;
  readonly mirroredShrines: boolean;
  readonly edgePick: (typeof EDGE_PICKS)[number];
  readonly deployDepth: number;
}

export interface HouseRules {
  readonly name: string;
  readonly options: Options;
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
  classes: {},
  surcharge: 0,
  maxFighters: 16,
  maxRare: 2,
  minBasicPercent: 50,
  needs: [6, 5, 4, 3, 2],
  chargeBonus: 1,
  furyBonus: 1,
  closeShotBonus: 1,
  coverPenalty: 1,
  defendPenalty: 1,
  closeShotRange: 6,
  mightPerHit: 1,
  hitsToHalve: 1,
  criticalSixes: 2,
  criticalEffect: "halve",
  shrineCount: 5,
  mirroredShrines: false,
  edgePick: "lastShrine",
  deployDepth: 6,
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
