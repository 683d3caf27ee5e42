import { FACES } from "../core/dice";
import type { GameTypes } from "../core/game";
import { perSide, type PerSide, type Side } from "../core/side";
import type { Match, Moment } from "../match/match";
import type { Fortune, Measure } from "../words/review/luck";
import { meanOf, tailsOf, type Draw } from "./tails";

type Gains = PerSide<number>;

/** What a roll gave each side, and all that it could have given. */
export interface Roll {
  readonly measure: Measure;
  readonly gains: Gains;
  readonly odds: readonly { readonly gains: Gains; readonly chance: number }[];
}

export interface Luck {
  /** Only those that were rolled for. A side that made no such roll has null. */
  readonly measures: readonly { readonly measure: Measure; readonly sides: PerSide<Fortune | null> }[];
}

/** Loaded dice are nobody's luck. */
export function fairMoments<G extends GameTypes>({ moments }: Match<G>): Moment<G>[] {
  return moments.filter(({ entry }) => !entry.loaded);
}

export function ownRoll(measure: Measure, side: Side, { value, odds }: Draw): Roll {
  const gainsOf = (gain: number): Gains => perSide((each) => (each === side ? gain : 0));
  return {
    measure,
    gains: gainsOf(value),
    odds: odds.map(({ value: gain, chance }) => ({ gains: gainsOf(gain), chance })),
  };
}

export const UNTIED = FACES.flatMap((A) => FACES.filter((B) => B !== A).map((B) => ({ A, B })));

/** A tie gives neither side anything, so only the other roll-offs count. */
export function rollOffs(measure: Measure, faces: Gains, gainsOf: (faces: Gains) => Gains): Roll[] {
  if (faces.A === faces.B) return [];
  const odds = UNTIED.map((each) => ({ gains: gainsOf(each), chance: 1 / UNTIED.length }));
  return [{ measure, gains: gainsOf(faces), odds }];
}

/** The rolls in which this value was left to chance. */
function drawsOf(rolls: readonly Roll[], valueOf: (gains: Gains) => number): Draw[] {
  return rolls
    .map((roll) => ({
      value: valueOf(roll.gains),
      odds: roll.odds.map(({ gains, chance }) => ({ value: valueOf(gains), chance })),
    }))
    .filter(({ value, odds }) => odds.some((other) => other.value !== value));
}

function fortuneOf(draws: readonly Draw[]): Fortune | null {
  if (draws.length === 0) return null;
  const got = draws.reduce((sum, { value }) => sum + value, 0);
  const expected = draws.reduce((sum, draw) => sum + meanOf(draw), 0);
  const { below, above } = tailsOf(draws);
  return { rolls: draws.length, got, expected, chance: got > expected ? above : below };
}

export function luckOf(measures: readonly Measure[], rolls: readonly Roll[]): Luck {
  return {
    measures: measures
      .map((measure) => {
        const own = rolls.filter((roll) => roll.measure === measure);
        return { measure, sides: perSide((side) => fortuneOf(drawsOf(own, (gains) => gains[side]))) };
      })
      .filter(({ sides }) => sides.A ?? sides.B),
  };
}
