import { distance, type Point } from "../../base/geometry/point";
import { gapBetween, gapTo, standing } from "../rules/fighters";
import type { Standing, State } from "../rules/state";

export interface RulerEnd {
  readonly at: Point;
  readonly fighter: Standing | null;
}

/** The ends that have been pinned so far: none, one or both. */
export type Ruler = readonly RulerEnd[];

const SHRINE_SNAP = 0.6;

/** The ruler catches on fighters and shrines, since those are what the rules measure to. */
export function rulerEndAt(state: State, at: Point, token: string | null): RulerEnd {
  const fighter = standing(state).find((each) => each.id === token || gapTo(each, at) <= 0);
  if (fighter) return { at: fighter.at, fighter };
  return { at: state.shrines.find((shrine) => distance(shrine, at) <= SHRINE_SNAP) ?? at, fighter: null };
}

/** A third pin starts a new measurement. */
export function pinned(ruler: Ruler, end: RulerEnd): Ruler {
  return ruler.length === 1 ? [...ruler, end] : [end];
}

/** From the edge of a base, as M5 measures. */
export function lengthOf(from: RulerEnd, to: RulerEnd): number {
  if (from.fighter && to.fighter) return gapBetween(from.fighter, to.fighter);
  if (from.fighter) return gapTo(from.fighter, to.at);
  return to.fighter ? gapTo(to.fighter, from.at) : distance(from.at, to.at);
}
