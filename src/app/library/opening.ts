import { create } from "zustand";
import type { FileReport } from "./import";

interface Opening {
  /** Set while files are being read. */
  readonly progress: string | null;
  /** What came of the latest files, other than lists. */
  readonly reports: readonly FileReport[];
}

export const useOpening = create<Opening>(() => ({ progress: null, reports: [] }));

export function showReports(reports: readonly FileReport[]): void {
  useOpening.setState({ reports });
}
