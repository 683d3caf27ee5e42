// An answer's chart as plain data. One drawing of it serves the screen and the copied picture.
import type { Estimate } from "./findings";

export interface PictureRow {
  readonly label: string;
  /** In smaller type, under the label. */
  readonly note?: string;
  /** From 0 to 1. */
  readonly score: Estimate;
  /** The answer itself, which stands out from what it is compared with. */
  readonly marked?: boolean;
}

export interface PicturePoint {
  readonly at: number;
  readonly score: Estimate;
}

export interface RowsChart {
  readonly kind: "rows";
  /** Whose score it is: "Score against the Invaders". */
  readonly measure: string;
  readonly rows: readonly PictureRow[];
}

export interface LineChart {
  readonly kind: "line";
  readonly measure: string;
  /** What `at` counts. */
  readonly axis: string;
  /** Every value of `at`, rising, with those that have no point yet. */
  readonly ticks: readonly number[];
  readonly points: readonly PicturePoint[];
  readonly marked: number | null;
}

export interface Picture {
  readonly title: string;
  readonly subtitle: string;
  readonly chart: RowsChart | LineChart;
  /** Only in the copied picture, under the chart. */
  readonly footnote?: string;
}
