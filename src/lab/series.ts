import type { Bots } from "../bots/bot";
import { gridBots } from "../bots/grid/bots";
import { mightBots } from "../bots/might/bots";
import { generateBattlefield } from "../content/generator";
import { MAPS } from "../content/grid/maps";
import { GRID_SETUP } from "../content/grid/setup";
import { QUICK_SETUP } from "../content/setup";
import { pick, seededRandom } from "../core/dice";
import type { Game, GameTypes } from "../core/game";
import type { Level } from "../core/level";
import { perSide, type PerSide, type Side } from "../core/side";
import { writeRecord } from "../files/record";
import { play, startMatch } from "../match/match";
import type { Force } from "../rules/grid/force";
import type { Setup as GridSetup } from "../rules/grid/types";
import { defaultOptions } from "../rules/might/options";
import type { Setup } from "../rules/might/state";
import type { Warband } from "../rules/might/warband";
import { gridArena, mightArena } from "./arenas";
import { drawSeed, playOut, type Arena, type Fault } from "./play";

type Two<T> = readonly [T, T];

/** Plain data, so that it can be sent to a worker. */
export type Series = { readonly bots: Two<Level>; readonly seed: number; readonly save: boolean } & (
  | { readonly game: "might"; readonly armies: Two<Warband>; readonly missions: boolean }
  | { readonly game: "grid"; readonly armies: Two<Force> }
);

export interface Seating {
  readonly seed: number;
  /** The side whose result is scored. */
  readonly scored: Side;
  readonly levels: PerSide<Level>;
  readonly armies: PerSide<0 | 1>;
}

export interface GameResult {
  readonly seed: number;
  /** 1 for a win, ½ for a draw, 0 for a loss; null after a fault. */
  readonly share: number | null;
  readonly fault: Fault | null;
  /** The text of a saved game, if the series saves them. */
  readonly record: string | null;
}

/**
 * Like bots swap the armies within a pair. Unlike bots swap seats while the armies stay, so that each plays
 * each army in every pair; the armies then change seats from one pair to the next.
 */
export function seatingOf({ bots, seed }: Pick<Series, "bots" | "seed">, index: number): Seating {
  const pair = Math.floor(index / 2);
  const scored = index % 2 === 0 ? "A" : "B";
  const firstArmy = bots[0] === bots[1] ? scored : pair % 2 === 0 ? "A" : "B";
  return {
    seed: drawSeed(seed, pair),
    scored,
    levels: perSide((side) => bots[side === scored ? 0 : 1]),
    armies: perSide((side) => (side === firstArmy ? 0 : 1)),
  };
}

export function mightSetup(warbands: PerSide<Warband>, missions: boolean, seed: number): Setup {
  const battlefield = generateBattlefield({ seed, density: "normal" });
  return {
    ...QUICK_SETUP,
    options: defaultOptions(missions ? "competitive" : "none"),
    battlefield,
    warbands,
  };
}

export function gridSetup(forces: PerSide<Force>, seed: number): GridSetup {
  return { ...GRID_SETUP, map: pick(MAPS, seededRandom(seed)).map, forces };
}

function recordOf<G extends GameTypes>(
  game: Game<G>,
  setup: G["setup"],
  commands: readonly G["command"][],
  { seed, scored }: Seating,
): string | null {
  let match = startMatch(game, setup, { id: `sim-${game.id}-${seed}-${scored}`, seed });
  for (const command of commands) if (match.ok) match = play(game, match.value, command);
  return match.ok ? writeRecord(match.value.record) : null;
}

/** Game `index` depends on nothing but the series, so the games can be played in any order, anywhere. */
export function playGame(series: Series, index: number): GameResult {
  const seating = seatingOf(series, index);
  const { seed, scored, levels } = seating;
  const seated = <T>(armies: Two<T>): PerSide<T> => perSide((side) => armies[seating.armies[side]]);
  const result = <G extends GameTypes>(arena: Arena<G>, bots: Bots<G>, setup: G["setup"]): GameResult => {
    const players = perSide((side) => bots[levels[side]]);
    const { winner, fault, commands } = playOut(arena, setup, players, seed);
    const share = winner && (winner === "draw" ? 0.5 : Number(winner === scored));
    return {
      seed,
      share,
      fault,
      record: series.save ? recordOf(arena.game, setup, commands, seating) : null,
    };
  };
  return series.game === "might"
    ? result(mightArena, mightBots, mightSetup(seated(series.armies), series.missions, seed))
    : result(gridArena, gridBots, gridSetup(seated(series.armies), seed));
}
