import type { PerSide } from "../../../src/base/core/side";
import type { Stats } from "../../../src/grid/rules/force";
import { DEFAULT_OPTIONS, type Options } from "../../../src/grid/rules/options";
import { openingState } from "../../../src/grid/rules/start";
import type { State } from "../../../src/grid/rules/types";

export type XY = readonly [number, number];
export const square = ([x, y]: XY) => ({ x, y });

/** Figures by id. The first letter of an id is the side. */
export type Cast = Readonly<Record<string, Stats & { at: XY }>>;

export interface Scene {
  readonly walls?: readonly XY[];
  readonly cover?: readonly XY[];
  readonly objectives?: readonly XY[];
  readonly points?: Partial<PerSide<number>>;
  readonly options?: Partial<Options & { size: number }>;
}

export const figure = (at: XY, stats: Partial<Stats> = {}) => ({
  speed: 3,
  range: 4,
  attack: 1,
  defence: 1,
  life: 3,
  at,
  ...stats,
});

/** Any position at all, before the roll-off of game turn 1. */
export function stateAt(
  cast: Cast,
  { walls = [], cover = [], objectives = [], points, options }: Scene = {},
): State {
  const { size = 12, ...rest } = options ?? {};
  const force = { name: "Force", figures: [] };
  const opening = openingState({
    options: { ...DEFAULT_OPTIONS, ...rest },
    map: {
      name: "Map",
      ground: "meadow",
      size,
      walls: walls.map(square),
      cover: cover.map(square),
      objectives: objectives.map(square),
    },
    players: { A: "", B: "" },
    forces: { A: force, B: force },
  });
  return {
    ...opening,
    figures: Object.entries(cast).map(([id, { at, ...stats }]) => ({
      ...stats,
      id,
      side: id.toUpperCase().startsWith("A") ? "A" : "B",
      name: id,
      number: null,
      fullLife: stats.life,
      at: stats.life > 0 ? square(at) : null,
      activated: false,
    })),
    points: { A: 0, B: 0, ...points },
    round: 1,
    step: { kind: "roll-off-due" },
  };
}
