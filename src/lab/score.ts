export interface Score {
  readonly score: number;
  readonly interval: readonly [number, number];
}

const Z = 1.96;

/** Imagined pairs, half of them won and half lost, which keep a short or one-sided run from looking certain. */
const IMAGINED = Z * Z;

/**
 * Takes each game's share (1, ½, 0, or null after a fault) in order. The two games of a pair share dice and
 * ground, so pairs are the unit of the 95% interval, and a fault leaves its whole pair out.
 */
export function scoreOf(shares: readonly (number | null)[]): Score {
  const pairs = shares.flatMap((share, n) => {
    const twin = shares[n + 1] ?? null;
    return n % 2 === 0 && share !== null && twin !== null ? [(share + twin) / 2] : [];
  });
  if (pairs.length === 0) return { score: 0.5, interval: [0, 1] };
  const total = pairs.reduce((sum, pair) => sum + pair, 0);
  const squares = pairs.reduce((sum, pair) => sum + pair * pair, 0);
  const size = pairs.length + IMAGINED;
  const centre = (total + IMAGINED / 2) / size;
  const margin = Z * Math.sqrt(((squares + IMAGINED / 2) / size - centre * centre) / size);
  return {
    score: total / pairs.length,
    interval: [Math.max(0, centre - margin), Math.min(1, centre + margin)],
  };
}
