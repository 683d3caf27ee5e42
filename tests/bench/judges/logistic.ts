interface Row {
  readonly leads: readonly number[];
  readonly score: number;
}

const PASSES = 300;

/** A logistic regression with an intercept, by Newton's method on one weight at a time. */
export function logisticFit(rows: readonly Row[]): (leads: readonly number[]) => number {
  const weights = [0, ...rows[0]!.leads.map(() => 0)];
  const sums = rows.map(() => 0);
  const chanceOf = (sum: number) => 1 / (1 + Math.exp(-sum));
  for (let pass = 0; pass < PASSES; pass++) {
    weights.forEach((_, which) => {
      const inputOf = ({ leads }: Row) => (which === 0 ? 1 : leads[which - 1]!);
      let [slope, curve] = [0, 1e-6];
      rows.forEach((row, n) => {
        const [input, chance] = [inputOf(row), chanceOf(sums[n]!)];
        slope += input * (row.score - chance);
        curve += input * input * chance * (1 - chance);
      });
      const step = Math.max(-0.5, Math.min(0.5, slope / curve));
      weights[which]! += step;
      rows.forEach((row, n) => (sums[n]! += step * inputOf(row)));
    });
  }
  return (leads) => chanceOf(leads.reduce((sum, lead, n) => sum + lead * weights[n + 1]!, weights[0]!));
}
