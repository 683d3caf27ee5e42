// What an experiment has found so far, as plain JSON. `lab/findings.ts` works it out.
import type { MissionName } from "../../might/missions/mission";
import type { Two } from "./experiment";

export interface Estimate {
  readonly value: number;
  /** 95%, and always finite. */
  readonly interval: Two<number>;
}

export interface Comparison extends Estimate {
  /** The interval holds the level mark: a half for a score, and nothing for a margin or a difference. */
  readonly withinNoise: boolean;
}

export interface Advantage {
  /** The share of games won, from 0 to 1. A draw is half. */
  readonly score: Comparison;
  /** VP ahead, in a game. */
  readonly margin: Comparison;
}

/** A point of the grid game is "held" if its figure also scored in the game turn before. */
export type VpSource = "fate" | "kills" | MissionName | "taken" | "held";

export interface SourceFindings {
  readonly source: VpSource;
  readonly name: string;
  /** Each contender's, in a game. */
  readonly vp: Two<Estimate>;
  readonly difference: Comparison;
}

/** Identical fighters share a line. The figures are for one of them, in one game. */
export interface FighterFindings {
  readonly name: string;
  readonly count: number;
  /** Null in the grid game, which has no costs. */
  readonly cost: number | null;
  readonly damage: Estimate;
  readonly kills: Estimate;
  /** From 0 to 1. */
  readonly survival: Estimate;
  /** For each point of its cost. */
  readonly perPoint: { readonly damage: Estimate; readonly kills: Estimate } | null;
}

export interface ArmyFindings {
  readonly name: string;
  /** Not cut short, for a spreadsheet. */
  readonly fullName: string;
  readonly fighters: readonly FighterFindings[];
  /** How many of its fighters died in each cell of the board: a square of rows, with its own edge last. */
  readonly deaths: readonly (readonly number[])[];
}

export interface NotableGame {
  /** Within its series, from 0. People count from 1. */
  readonly index: number;
  readonly vp: Two<number>;
  /** The contender who killed every enemy, and how many of its own were left. */
  readonly wipeOut?: { readonly by: 0 | 1; readonly survivors: number };
}

/** The score and the margin are the first contender's. */
export interface SeriesFindings extends Advantage {
  readonly game: "might" | "grid";
  /** The armies, or the bots if those differ. */
  readonly contenders: Two<string>;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** Games won by killing every enemy, whatever the VP. */
  readonly wipeOuts: number;
  /** Each margin that occurred, in rising order. */
  readonly margins: readonly { readonly margin: number; readonly games: number }[];
  readonly sources: readonly SourceFindings[];
  /** Of whoever activated first in round 1. */
  readonly first: Advantage;
  /** Of whoever picked the edge; in the grid game, of whoever deployed second, in the north. */
  readonly edge: Advantage;
  readonly armies: Two<ArmyFindings>;
  /** Up to three of each. A wipe-out is never close. */
  readonly closest: readonly NotableGame[];
  readonly lopsided: readonly NotableGame[];
}

export interface WhatIfFindings {
  /** The changed series less the first, seed by seed. */
  readonly difference: Advantage;
  /** The two series together. */
  readonly pooled: Advantage;
}

export interface Pairing extends Advantage {
  readonly games: number;
  /** The one or two series in which these two entrants met. */
  readonly series: readonly number[];
}

export interface RoundRobinFindings {
  readonly entrants: readonly string[];
  /** The row's result against the column. Null against itself, and until they have played. */
  readonly matrix: readonly (readonly (Pairing | null)[])[];
  /** Each entrant against all the others, pooled. */
  readonly standings: readonly (Advantage | null)[];
}

export interface Findings {
  /** Those that count: whole pairs, without a fault. */
  readonly games: number;
  readonly faults: number;
  /** The earliest of them. */
  readonly fault: { readonly series: number; readonly index: number; readonly detail: string } | null;
  /** Null for a series that has no whole pair yet. */
  readonly series: readonly (SeriesFindings | null)[];
  /** Null in other kinds of experiment, and until a seed has been played both ways. */
  readonly whatIf: WhatIfFindings | null;
  readonly roundRobin: RoundRobinFindings | null;
}
