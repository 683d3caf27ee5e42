import { FolderOpen } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { useLocation } from "wouter";
import { shownTitle } from "../../base/words/shown-name";
import { Button } from "../../shared/kit/Button";
import { importGame } from "../library/games";
import styles from "./Home.module.css";

export function OpenFile(): ReactNode {
  const [, navigate] = useLocation();
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [progress, setProgress] = useState<string | null>(null);

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    // Or picking the same file again, once mended, would not count as a change.
    input.value = "";
    const imported = await importGame(file);
    if (imported.ok) navigate(`/game/${imported.value}`);
    else {
      const { importFile, showReports } = await import("../library/import");
      const report = await importFile(file, (done, total) => setProgress(`Restoring ${done} of ${total}…`));
      setProgress(null);
      if (!report.ok) {
        setProblem(`${shownTitle(file.name)} was not opened. ${report.refusal.message}`);
        return;
      }
      showReports([{ file: file.name, report }]);
      navigate(`/library/${report.value.tab ?? ""}`);
    }
  }

  return (
    <>
      <Button look="quiet" onClick={() => picker.current?.click()}>
        <FolderOpen /> {progress ?? "Open a saved file"}
      </Button>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ target }) => void open(target)}
      />
      {problem && (
        <p role="alert" className={styles.problem}>
          {problem}
        </p>
      )}
    </>
  );
}
