import { useState, type ReactNode } from "react";
import { useLocation } from "wouter";
import { shownTitle } from "../../base/words/shown-name";
import { importLists } from "../../shared/editors/import/queue";
import { FilePicker } from "../../shared/kit/FilePicker";
import { importGame } from "../library/games";
import { showReports, useOpening } from "../library/opening";
import styles from "./Home.module.css";

export function OpenFile(): ReactNode {
  const [, navigate] = useLocation();
  const [problem, setProblem] = useState<string | null>(null);
  const progress = useOpening((state) => state.progress);

  async function open(files: readonly File[]): Promise<void> {
    setProblem(null);
    const lone = files.length === 1 ? files[0] : undefined;
    const game = lone && (await importGame(lone));
    if (game?.ok) {
      navigate(`/game/${game.value}`);
      return;
    }
    const { openFiles, tabFor } = await import("../library/open-files");
    const { reports, lists } = await openFiles(files);
    const report = reports[0]?.report;
    if (lone && report?.ok === false) {
      setProblem(`${shownTitle(lone.name)} was not opened. ${report.refusal.message}`);
      return;
    }
    const tab = tabFor(reports);
    if (tab !== null) navigate(`/library/${tab}`);
    showReports(reports);
    importLists(lists);
  }

  return (
    <>
      <FilePicker look="quiet" onFiles={(files) => void open(files)}>
        {progress ?? "Open a saved file"}
      </FilePicker>
      {problem && (
        <p role="alert" className={styles.problem}>
          {problem}
        </p>
      )}
    </>
  );
}
