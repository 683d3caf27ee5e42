import type { Colour } from "../../base/core/colours";

export const STAT_NAMES = ["speed", "range", "attack", "defence", "life"] as const;
export type StatName = (typeof STAT_NAMES)[number];
export type Stats = Readonly<Record<StatName, number>>;

/** G1. */
export const MIN_STATS: Stats = { speed: 0, range: 1, attack: 0, defence: 0, life: 1 };

export interface Profile extends Stats {
  readonly name: string;
  readonly icon?: string;
  readonly photo?: string;
}

/** One entry a figure. */
export interface Force {
  readonly name: string;
  readonly figures: readonly Profile[];
  readonly colour?: Colour;
}

export type ForceProblem =
  | { readonly code: "no-figures" }
  | { readonly code: "bad-stat"; readonly name: string; readonly stat: StatName; readonly value: number };

export function forceProblems({ figures }: Force): ForceProblem[] {
  if (figures.length === 0) return [{ code: "no-figures" }];
  return figures.flatMap((figure) =>
    STAT_NAMES.filter((stat) => !Number.isSafeInteger(figure[stat]) || figure[stat] < MIN_STATS[stat]).map(
      (stat) => ({ code: "bad-stat", name: figure.name, stat, value: figure[stat] }) as const,
    ),
  );
}
