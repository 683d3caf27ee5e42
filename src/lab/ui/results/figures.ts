import type { Bar } from "../../../shared/kit/charts/Bars";
import type { Span, Tone } from "../../../shared/kit/charts/scale";
import type { Comparison, Estimate, SeriesFindings } from "../../content/findings";
import { tenths } from "../../words/figures";

export const TONES: readonly [Tone, Tone] = ["A", "B"];

export const BOTH = [0, 1] as const;

export function hundredths(value: number): string {
  return value.toFixed(2);
}

export function lead(value: number): string {
  return `${value >= 0.05 ? "+" : ""}${tenths(value)}`;
}

/** Grey unless it is beyond noise, and then in the colour of whichever side of the level mark it is on. */
export function comparisonBar(label: string, comparison: Comparison, level: number): Bar {
  const { value, interval, withinNoise } = comparison;
  return {
    label,
    value,
    interval,
    note: withinNoise ? "within noise" : "beyond noise",
    tone: withinNoise ? "muted" : value > level ? "A" : "B",
  };
}

/** From 0, or evenly about it, so that charts side by side can share a scale. */
export function spanOf(estimates: readonly Estimate[], about: "from 0" | "about 0"): Span {
  const ends = estimates.flatMap(({ interval }) => interval);
  if (about === "from 0") return [Math.min(0, ...ends), Math.max(0, ...ends) || 1];
  const most = Math.ceil(Math.max(1, ...ends.map(Math.abs)));
  return [-most, most];
}

export interface PanelProps {
  readonly series: SeriesFindings;
  /** This series and any that is shown beside it. They share their scales. */
  readonly peers: readonly SeriesFindings[];
  readonly onOpen: (index: number) => void;
}
