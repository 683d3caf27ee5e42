import { range } from "es-toolkit";
import { FACES } from "../../../base/core/dice";
import { damageFrom } from "../../rules/attack-table";
import { classesOf } from "../../rules/classes";
import type { Options } from "../../rules/options";
import { woundsOf } from "../warbands/wounds";

interface TrackBox {
  readonly might: number;
  /** Whether single hits lead here. The other boxes are for an attack with many, a critical or healing. */
  readonly usual: boolean;
}

/** Three rows on a card. */
const MOST_BOXES = 42;

/** The best action die, raised by all the starting Fate, of the class with most actions. */
function mostHits(options: Options): number {
  const extra = Math.max(...[...classesOf(options).values()].map(({ extraActions }) => extraActions));
  return FACES.length + options.startingFate + extra;
}

/**
 * Each Might that wounds and regeneration can leave a fighter with (M32, H1, H5, H6), from unhurt down to 0.
 * Null if there are too many for a card.
 */
export function mightTrack(start: number, regeneration: number, options: Options): TrackBox[] | null {
  const attacks = range(1, mostHits(options) + 1).flatMap((hits) =>
    range((options.criticals ? hits : 0) + 1).map((sixes) => ({ hits, sixes })),
  );
  const mights = new Set([start]);
  // A set's iterator also visits what is added on the way.
  for (const might of mights) {
    for (const { hits, sixes } of attacks) mights.add(damageFrom(might, hits, sixes, options).mightLeft);
    if (might > 0) mights.add(Math.min(start, might + regeneration));
    if (mights.size > MOST_BOXES) return null;
  }
  const usual = new Set([start, ...woundsOf(start, options)]);
  return [...mights].sort((a, b) => b - a).map((might) => ({ might, usual: usual.has(might) }));
}
