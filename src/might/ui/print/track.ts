import { FACES } from "../../../base/core/dice";
import { damageFrom } from "../../rules/attack-table";
import { DEFAULT_OPTIONS } from "../../rules/options";

interface TrackBox {
  readonly might: number;
  /** Whether single hits lead here. The other boxes are for an attack with many. */
  readonly usual: boolean;
}

/** The best action die, raised by all the starting Fate. */
const MAX_HITS = FACES.length + DEFAULT_OPTIONS.startingFate;

function mightsFrom(start: number, mostHits: number): Set<number> {
  const mights = new Set([start]);
  // A set's iterator also visits what is added on the way.
  for (const might of mights)
    for (let hits = 1; hits <= mostHits; hits++)
      mights.add(damageFrom(might, hits, 0, DEFAULT_OPTIONS).mightLeft);
  return mights;
}

/** Each Might that wounds can leave a fighter with (M32), from unhurt down to 0. */
export function mightTrack(start: number): TrackBox[] {
  const usual = mightsFrom(start, 1);
  return [...mightsFrom(start, MAX_HITS)]
    .sort((a, b) => b - a)
    .map((might) => ({ might, usual: usual.has(might) }));
}
