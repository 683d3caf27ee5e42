import type { Side } from "../../../src/base/core/side";
import type { MissionName, MissionPick } from "../../../src/might/missions/mission";
import { defaultOptions } from "../../../src/might/rules/options";
import { scoreOf } from "../../../src/might/rules/victory";
import { position, type Cast, type Scenario, type Scene, type XY } from "../rules/position";

const SHRINES: readonly XY[] = [
  [12, 12],
  [4, 4],
  [20, 4],
  [4, 20],
  [20, 20],
];

/** Claim LZ notes the central marker. */
export const picksOf = (names: readonly MissionName[]): MissionPick[] =>
  names.map((name) => (name === "claim-lz" ? { name, marker: 1 } : { name }));

/** A game of open missions, unless the scene's options say otherwise. */
export function battle(
  { A = [], B = [] }: Partial<Record<Side, MissionName[]>>,
  cast: Cast,
  scene: Scene = {},
): Scenario {
  return position(cast, {
    shrines: SHRINES,
    missions: { A: picksOf(A), B: picksOf(B) },
    ...scene,
    options: { ...defaultOptions("themed"), ...scene.options },
  });
}

export function score({ state }: Scenario): [number, number] {
  const { A, B } = scoreOf(state);
  return [A, B];
}
