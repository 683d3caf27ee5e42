import type { Advantage, Estimate, Findings } from "../../../src/lab/content/findings";

type Result = readonly [name: string, advantage: Advantage];

function present(results: readonly (readonly [string, Advantage | null | undefined])[]): Result[] {
  return results.flatMap(([name, advantage]) => (advantage ? [[name, advantage] as const] : []));
}

/** What a study is judged by: each entrant against the rest, or the first army over all its games. */
export function headlines(name: string, { roundRobin, whatIf, series }: Findings): Result[] {
  return present(
    roundRobin
      ? roundRobin.entrants.map((entrant, n) => [entrant, roundRobin.standings[n]])
      : [[name, whatIf?.pooled ?? series[0]]],
  );
}

function shown({ value, interval: [low, high] }: Estimate, scale = 1): string {
  const [middle, least, most] = [value, low, high].map((each) => (each * scale).toFixed(1));
  return `${middle} (${least} to ${most})`;
}

export function lineOf([name, { score, margin }]: Result): string {
  return `${name.padEnd(34)} score % ${shown(score, 100).padEnd(22)} VP ${shown(margin)}`;
}

/** Each series by itself. A round robin has too many. */
export function details({ roundRobin, whatIf, series }: Findings): string[] {
  if (roundRobin) return [];
  const each = series.flatMap((found) =>
    found
      ? [
          lineOf([found.contenders.join(" v "), found]),
          lineOf(["  with the edge", found.edge]),
          lineOf(["  going first", found.first]),
          ...found.sources.map(({ name, vp }) => `  ${name}: ${shown(vp[0])} to ${shown(vp[1])}`),
        ]
      : [],
  );
  return [...each, ...present([["second less first", whatIf?.difference]]).map(lineOf)];
}
