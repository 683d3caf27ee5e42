// Predicts the score at any handicap from games played at a few, by recounting their margins.
import { clamp, meanBy, sumBy } from "es-toolkit";

/** One game. The figures are the first army's, so `extra` is negative when the second has the handicap. */
export interface Sample {
  readonly extra: number;
  readonly margin: number;
  /** Its share of a game that ended in a wipe-out, which no VP would have changed. */
  readonly wipeOut: number | null;
}

/** The extra Fate that does half of all that spending Fate can do. A game has only so many rolls. */
const HALF_SPENT = 12;

/** Rises from −1 to 1, with diminishing returns. */
function spendable(extra: number): number {
  return extra / (Math.abs(extra) + HALF_SPENT);
}

/** Keeps games at neighbouring handicaps from proving a steep slope by luck. */
const RIDGE = 0.5;

/** What a handicap adds to the margin: `rate` for each Fate kept, and a fitted gain from spending it instead. */
function worthFrom(samples: readonly Sample[], rate: number): (extra: number) => number {
  const centre = meanBy(samples, ({ extra }) => spendable(extra));
  const offset = ({ extra }: Sample): number => spendable(extra) - centre;
  const gain =
    sumBy(samples, (each) => offset(each) * (each.margin - rate * each.extra)) /
    (RIDGE + sumBy(samples, (each) => offset(each) * offset(each)));
  return (extra) => rate * extra + Math.max(0, gain) * spendable(extra);
}

/**
 * A margin within this many standard deviations of a draw counts as part of a win. That is steadier than counting
 * wins, and is not dragged about by routs as a mean is.
 */
const BLUR = 0.75;

/** A game counts half when its handicap is this far off, by `spendable`. */
const REACH = 0.2;

/** `rate` is the VP of an unspent Fate. There must be a sample. */
export function scorePredictor(samples: readonly Sample[], rate: number): (extra: number) => number {
  const worth = worthFrom(samples, rate);
  const level = ({ extra, margin }: Sample): number => margin - worth(extra);
  const mean = meanBy(samples, level);
  const spread = Math.sqrt(meanBy(samples, (each) => (level(each) - mean) * (level(each) - mean)));
  const blur = Math.max(0.5, BLUR * spread);
  return (extra) => {
    const weight = (each: Sample): number => {
      const distance = (spendable(each.extra) - spendable(extra)) / REACH;
      return 1 / (1 + distance * distance);
    };
    const share = (each: Sample): number =>
      each.wipeOut ?? clamp(0.5 + (level(each) + worth(extra)) / (2 * blur), 0, 1);
    return sumBy(samples, (each) => weight(each) * share(each)) / sumBy(samples, weight);
  };
}
