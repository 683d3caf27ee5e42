import { pick, seededRandom } from "../../../base/core/dice";
import type { Level } from "../../../base/core/level";
import { perSide, type PerSide, type Side } from "../../../base/core/side";
import type { Setup as GridSetup } from "../../../grid/rules/types";
import { generateBattlefield, type Density } from "../../../might/content/generator";
import type { Setup } from "../../../might/rules/state";
import type { Battlefield } from "../../../might/rules/terrain";
import type { GridMatchUp, MatchUp, MightMatchUp, Two } from "../../content/experiment";

/** Plain data, so that it can be sent to a worker. */
export type Series = MatchUp & { readonly seed: number };

export interface Seating {
  readonly seed: number;
  /** The side whose result is scored. */
  readonly scored: Side;
  readonly levels: PerSide<Level>;
  readonly armies: PerSide<0 | 1>;
}

export function both<T>(valueOf: (which: 0 | 1) => T): Two<T> {
  return [valueOf(0), valueOf(1)];
}

/** A seed that is unrelated to those drawn from neighbouring seeds. */
export function drawSeed(seed: number, n: number): number {
  return (Math.floor(seededRandom(seed)() * 0x1_0000_0000) + n) >>> 0;
}

/** Otherwise the score is the first army's. */
export function scoresBots({ bots }: Pick<MatchUp, "bots">): boolean {
  return bots[0] !== bots[1];
}

/**
 * Like bots swap the armies within a pair. Unlike bots swap seats while the armies stay, so that each plays
 * each army in every pair; the armies then change seats from one pair to the next.
 */
export function seatingOf({ bots, seed }: Pick<Series, "bots" | "seed">, index: number): Seating {
  const pair = Math.floor(index / 2);
  const scored = index % 2 === 0 ? "A" : "B";
  const firstArmy = !scoresBots({ bots }) ? scored : pair % 2 === 0 ? "A" : "B";
  return {
    seed: drawSeed(seed, pair),
    scored,
    levels: perSide((side) => bots[side === scored ? 0 : 1]),
    armies: perSide((side) => (side === firstArmy ? 0 : 1)),
  };
}

const UNNAMED = { A: "", B: "" };
const IN_ORDER = { A: 0, B: 1 } as const;

let latest: { seed: number; density: Density; battlefield: Battlefield } | undefined;

/** Both games of a pair are played on one. */
function generated(seed: number, density: Density): Battlefield {
  if (latest?.seed !== seed || latest.density !== density)
    latest = { seed, density, battlefield: generateBattlefield({ seed, density }) };
  return latest.battlefield;
}

export function mightSetup(matchUp: MightMatchUp, seed: number, seats: Seating["armies"] = IN_ORDER): Setup {
  const { armies, options, battlefields } = matchUp;
  const points = [options.pointsA, options.pointsB] as const;
  const fate = [options.startingFateA, options.startingFateB] as const;
  return {
    options: {
      ...options,
      pointsA: points[seats.A],
      pointsB: points[seats.B],
      startingFateA: fate[seats.A],
      startingFateB: fate[seats.B],
    },
    battlefield:
      typeof battlefields === "string"
        ? generated(seed, battlefields)
        : pick(battlefields, seededRandom(seed)),
    players: UNNAMED,
    warbands: perSide((side) => armies[seats[side]]),
  };
}

export function gridSetup(
  matchUp: GridMatchUp,
  seed: number,
  seats: Seating["armies"] = IN_ORDER,
): GridSetup {
  const { armies, options, maps } = matchUp;
  const forces = perSide((side) => armies[seats[side]]);
  return { options, map: pick(maps, seededRandom(seed)), players: UNNAMED, forces };
}
