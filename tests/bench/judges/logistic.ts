interface Row {
  readonly leads: readonly number[];
  readonly score: number;
}

const MOST_PASSES = 200;
/** It stops when no row's log odds move further. */
const SETTLED = 0.003;

const chanceOf = (sum: number) => 1 / (1 + Math.exp(-sum));

/** A logistic regression, by Newton's method on one weight at a time. The rows are of both sides, so it needs no intercept. */
export function logisticFit(rows: readonly Row[]): (leads: readonly number[]) => number {
  const columns = rows[0]!.leads.map((_, which) => Float64Array.from(rows, ({ leads }) => leads[which]!));
  const weights = columns.map(() => 0);
  const sums = new Float64Array(rows.length);
  for (let pass = 0, moved = Infinity; pass < MOST_PASSES && moved > SETTLED; pass++) {
    moved = 0;
    for (const [which, inputs] of columns.entries()) {
      let [slope, curve] = [0, 1e-6];
      for (let n = 0; n < rows.length; n++) {
        const chance = chanceOf(sums[n]!);
        slope += inputs[n]! * (rows[n]!.score - chance);
        curve += inputs[n]! * inputs[n]! * chance * (1 - chance);
      }
      const step = Math.max(-0.5, Math.min(0.5, slope / curve));
      weights[which]! += step;
      for (let n = 0; n < rows.length; n++) {
        sums[n]! += step * inputs[n]!;
        moved = Math.max(moved, Math.abs(step * inputs[n]!));
      }
    }
  }
  return (leads) => chanceOf(leads.reduce((sum, lead, n) => sum + lead * weights[n]!, 0));
}
