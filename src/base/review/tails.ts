/** A whole number that chance picked, with each that it could have picked. */
export interface Draw {
  readonly value: number;
  readonly odds: readonly { readonly value: number; readonly chance: number }[];
}

export function meanOf({ odds }: Draw): number {
  return odds.reduce((sum, { value, chance }) => sum + value * chance, 0);
}

/** Totals less likely than this are dropped, which keeps the longest game quick. */
const NEGLIGIBLE = 1e-15;

/** The chances that the same draws, made again, would total as little or less, and as much or more. */
export function tailsOf(draws: readonly Draw[]): { readonly below: number; readonly above: number } {
  let least = 0;
  let chances = Float64Array.of(1);
  for (const { odds } of draws) {
    const values = odds.map(({ value }) => value);
    const low = Math.min(...values);
    const next = new Float64Array(chances.length + Math.max(...values) - low);
    for (const { value, chance } of odds)
      for (let n = 0; n < chances.length; n++)
        next[n + value - low] = (next[n + value - low] ?? 0) + (chances[n] ?? 0) * chance;
    const first = next.findIndex((chance) => chance > NEGLIGIBLE);
    chances = next.subarray(first, next.findLastIndex((chance) => chance > NEGLIGIBLE) + 1);
    least += low + first;
  }
  const place = draws.reduce((sum, { value }) => sum + value, 0) - least;
  const total = (part: Float64Array): number => part.reduce((sum, chance) => sum + chance, 0);
  return {
    below: total(chances.subarray(0, Math.max(0, place + 1))),
    above: total(chances.subarray(Math.max(0, place))),
  };
}
