import { scaleLinear, type ScaleLinear } from "d3-scale";

/** One of the theme's `data-tone` colours, or grey. */
export type Tone = "A" | "B" | "fate" | "good" | "warn" | "bad" | "strong" | "muted";

export type Format = (value: number) => string;

export type Span = readonly [number, number];

/** Gives percentages, so that a chart stretches without being measured and its text keeps its size. */
export type Scale = ScaleLinear<number, number>;

export const TICKS = 4;

/** Over the span if one is given, or else between round numbers that take in 0 and all the values. */
export function scaleOver(values: readonly number[], span?: Span): Scale {
  const scale = scaleLinear([0, 100]).clamp(true);
  if (span) return scale.domain(span);
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  return scale.domain([least, most === least ? 1 : most]).nice(TICKS);
}

export function share(percentage: number): string {
  return `${percentage.toFixed(2)}%`;
}
