import { ScrollText } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { GameReview } from "../../../base/review/review";
import { Button } from "../../kit/Button";
import type { ReportData } from "./report-data";
import styles from "./Review.module.css";

export interface ReportProps {
  readonly review: GameReview;
  readonly title: string;
  readonly reportData: () => Promise<ReportData>;
}

export function ExportReport({ review, title, reportData }: ReportProps): ReactNode {
  const [busy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState("");

  async function save(): Promise<void> {
    if (busy) return;
    setBusy(true);
    setOutcome("");
    try {
      const { downloadReport } = await import("./download-report");
      setOutcome(`Downloaded as ${await downloadReport(title, review, await reportData())}`);
    } catch (error) {
      setOutcome(`The report could not be made: ${error instanceof Error ? error.message : String(error)}`);
    }
    setBusy(false);
  }

  return (
    <div className={styles.export}>
      <Button aria-disabled={busy} onClick={() => void save()}>
        <ScrollText /> Export a battle report
      </Button>
      <p role="status" className="muted">
        {busy ? "Painting the pictures…" : outcome}
      </p>
    </div>
  );
}
