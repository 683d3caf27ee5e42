import { ScrollText } from "lucide-react";
import { useState, type ReactNode } from "react";
import { causeOf } from "../../../base/core/result";
import { Button } from "../../kit/Button";
import type { Findings } from "./report-data";

interface Props {
  readonly title: string;
  /** Waits for the coach. */
  readonly gather: () => Promise<Findings>;
  readonly onDone: (outcome: string) => void;
}

export function ExportReport({ title, gather, onDone }: Props): ReactNode {
  const [busy, setBusy] = useState(false);

  async function save(): Promise<void> {
    if (busy) return;
    setBusy(true);
    onDone("Writing the report…");
    try {
      const { downloadReport } = await import("./download-report");
      onDone(`Downloaded as ${await downloadReport(title, await gather())}`);
    } catch (error) {
      onDone(`The report could not be made: ${causeOf(error)}`);
    }
    setBusy(false);
  }

  return (
    <Button aria-disabled={busy} title="Export a battle report" onClick={() => void save()}>
      <ScrollText /> Export a battle report
    </Button>
  );
}
