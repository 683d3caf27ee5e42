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
