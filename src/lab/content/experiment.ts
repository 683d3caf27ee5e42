// These types are below the lab, so that `files` and `words` can use them.
import type { Level } from "../../base/core/level";
import type { Force } from "../../grid/rules/force";
import type { GridMap } from "../../grid/rules/map";
import type { Options as GridOptions } from "../../grid/rules/options";
import type { Density } from "../../might/content/generator";
import type { MissionName } from "../../might/missions/mission";
import type { Options } from "../../might/rules/options";
import type { Battlefield } from "../../might/rules/terrain";
import type { Trait } from "../../might/rules/traits";
import type { Warband } from "../../might/rules/warband";

export type Two<T> = readonly [T, T];

export interface MightMatchUp {
  readonly game: "might";
  readonly armies: Two<Warband>;
  readonly bots: Two<Level>;
  /** A handicap for side A follows the first army from seat to seat, and one for side B the second. */
  readonly options: Options;
  /** Each pair of games gets a new battlefield of this density, or draws one from this list. */
  readonly battlefields: Density | readonly Battlefield[];
  /** Each army's, primary first, when the options have missions. An empty list leaves the choice to its bot. */
  readonly missions: Two<readonly MissionName[]>;
}

export interface GridMatchUp {
  readonly game: "grid";
  readonly armies: Two<Force>;
  readonly bots: Two<Level>;
  readonly options: GridOptions;
  /** Each pair of games draws one. */
  readonly maps: readonly GridMap[];
}

export type MatchUp = MightMatchUp | GridMatchUp;

/**
 * Warbands and forces replace the match-up's armies. Traits and missions are given to its armies, each way
 * round; a mission is played openly, as its army's only one.
 */
export type Entrants =
  | { readonly kind: "warbands"; readonly list: readonly Warband[] }
  | { readonly kind: "forces"; readonly list: readonly Force[] }
  | { readonly kind: "traits"; readonly list: readonly Trait[] }
  | { readonly kind: "missions"; readonly list: readonly MissionName[] };

/** Plain JSON with whole copies of all that it uses, so that it gives the same result when it is run again. */
export type Experiment = {
  readonly name: string;
  readonly seed: number;
  /** In each series, rounded up to whole pairs. */
  readonly games: number;
  readonly matchUp: MatchUp;
} & (
  | { readonly kind: "match-up" }
  | { readonly kind: "what-if"; readonly changed: MatchUp }
  /** The match-up's first bot plays both sides. */
  | { readonly kind: "round-robin"; readonly entrants: Entrants }
);

export const EXPERIMENT_BOUNDS = {
  games: { least: 1, most: 100_000 },
  seed: { least: 0, most: 0xffff_ffff },
  entrants: { least: 2, most: 12 },
} as const;
