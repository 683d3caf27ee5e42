/** Cells that are merged into one. Rows and columns count from 0. */
export interface Merge {
  readonly startRow: number;
  readonly startCol: number;
  readonly endRow: number;
}

/** One sheet of a workbook, as its library gives it. */
export interface Spreadsheet {
  readonly name: string;
  readonly rows: readonly (readonly (string | number | boolean | Date | typeof Date | null)[])[];
  readonly merges?: readonly Merge[];
}

/** The libraries fill in every cell up to the furthest, so one far-off cell could exhaust the memory. */
export const MAX_CELLS = 2_000_000;
