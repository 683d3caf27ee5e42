import { create } from "zustand";

interface ExportWarning {
  readonly file: "game" | "backup";
  readonly answer: (goOn: boolean) => void;
}

/** The export that is waiting for an answer. */
export const useExportWarning = create<{ warning: ExportWarning | null }>(() => ({ warning: null }));

/** Warns that the file will hold secret missions, and tells whether the player wants it all the same. */
export function warnOfSecrets(file: ExportWarning["file"]): Promise<boolean> {
  useExportWarning.getState().warning?.answer(false);
  return new Promise((resolve) => {
    function answer(goOn: boolean): void {
      useExportWarning.setState({ warning: null });
      resolve(goOn);
    }
    useExportWarning.setState({ warning: { file, answer } });
  });
}

interface GapWarning {
  /** How many games and items could be read. */
  readonly count: number;
  readonly answer: (goOn: boolean) => void;
}

export const useGapWarning = create<{ warning: GapWarning | null }>(() => ({ warning: null }));

/** Warns that a backup will lack what could not be read, and tells whether the player wants the rest. */
export function warnOfGaps(count: number): Promise<boolean> {
  useGapWarning.getState().warning?.answer(false);
  return new Promise((resolve) => {
    function answer(goOn: boolean): void {
      useGapWarning.setState({ warning: null });
      resolve(goOn);
    }
    useGapWarning.setState({ warning: { count, answer } });
  });
}
