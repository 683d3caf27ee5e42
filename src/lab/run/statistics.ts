import type { Advantage, Comparison, Estimate } from "../content/findings";

/**
 * Running sums of one figure, with one value a seed. Every value is a whole number of eighths, which floating
 * point adds exactly, so the order of arrival changes nothing.
 */
export interface Sums {
  total: number;
  squares: number;
}

export interface AdvantageSums {
  readonly score: Sums;
  readonly margin: Sums;
}

export function noSums(): Sums {
  return { total: 0, squares: 0 };
}

export function noAdvantage(): AdvantageSums {
  return { score: noSums(), margin: noSums() };
}

export function add(sums: Sums, value: number): void {
  sums.total += value;
  sums.squares += value * value;
}

const Z = 1.96;

/** Imagined pairs, half of them won and half lost, which keep a short or one-sided run from looking certain. */
const IMAGINED = Z * Z;

export const UNKNOWN_SHARE: Estimate = { value: 0.5, interval: [0, 1] };

/** A share of games won, from `n` seeds, at least 1. */
export function shareFrom({ total, squares }: Sums, n: number): Estimate {
  const size = n + IMAGINED;
  const centre = (total + IMAGINED / 2) / size;
  const margin = Z * Math.sqrt(((squares + IMAGINED / 2) / size - centre * centre) / size);
  return { value: total / n, interval: [Math.max(0, centre - margin), Math.min(1, centre + margin)] };
}

/** Student's t at 95%, from 1 degree of freedom. Past the table, the series is right to 0.002. */
const STUDENT = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262];

function student(freedom: number): number {
  return STUDENT[freedom - 1] ?? Z + 2.373 / freedom + 3.1 / (freedom * freedom);
}

/** A mean from `n` seeds, at least 1. One imagined stray of a whole unit keeps identical values from looking certain. */
export function meanFrom({ total, squares }: Sums, n: number, least = -Infinity, most = Infinity): Estimate {
  const value = total / n;
  const freedom = Math.max(1, n - 1);
  const margin = student(freedom) * Math.sqrt((squares - total * value + 1) / freedom / n);
  return { value, interval: [Math.max(least, value - margin), Math.min(most, value + margin)] };
}

export function divided({ value, interval: [low, high] }: Estimate, by: number): Estimate {
  return { value: value / by, interval: [low / by, high / by] };
}

export function against(level: number, estimate: Estimate): Comparison {
  const [low, high] = estimate.interval;
  return { ...estimate, withinNoise: low <= level && level <= high };
}

export function advantageFrom({ score, margin }: AdvantageSums, n: number): Advantage {
  return { score: against(0.5, shareFrom(score, n)), margin: against(0, meanFrom(margin, n)) };
}

/** The same `n` seeds, as the other contender saw them. */
export function reversed({ score, margin }: AdvantageSums, n: number): AdvantageSums {
  return {
    score: { total: n - score.total, squares: n - 2 * score.total + score.squares },
    margin: { total: 0 - margin.total, squares: margin.squares },
  };
}

export function pooled(parts: readonly AdvantageSums[]): AdvantageSums {
  const whole = noAdvantage();
  for (const part of parts) {
    for (const figure of ["score", "margin"] as const) {
      whole[figure].total += part[figure].total;
      whole[figure].squares += part[figure].squares;
    }
  }
  return whole;
}
