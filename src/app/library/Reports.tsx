import type { ReactNode } from "react";
import { quoted } from "../../base/files/problem";
import { shownTitle } from "../../base/words/shown-name";
import { Button } from "../../shared/kit/Button";
import { Dialog, DialogButtons } from "../../shared/kit/Dialog";
import styles from "../../shared/library/Library.module.css";
import { showReports, useOpening } from "./opening";
import type { Outcome } from "./outcome";

const GROUPS = [
  { arrival: "refused", tone: "bad", title: "Could not be read" },
  { arrival: "unsaved", tone: "bad", title: "Not saved" },
  { arrival: "copied", tone: "warn", title: "Different from yours, so both are kept" },
  { arrival: "added", tone: "good", title: "Added" },
  { arrival: "present", tone: "strong", title: "Already here" },
] as const;

function lineOf(outcome: Outcome): string {
  const name = quoted(outcome.name);
  if (outcome.arrival === "refused") return `${name}: ${outcome.problem.message}`;
  return outcome.noun ? `${name}, a ${outcome.noun}` : outcome.name;
}

/** What became of everything in the files just opened. */
export function Reports(): ReactNode {
  const reports = useOpening((state) => state.reports);
  if (reports.length === 0) return null;
  const close = (): void => showReports([]);
  return (
    <Dialog title="What was imported" wide onClose={close}>
      {reports.map(({ file, report }, index) => (
        <section key={index} className={styles.report}>
          <h3>{shownTitle(file)}</h3>
          {report.ok ? (
            <Outcomes outcomes={report.value.outcomes} />
          ) : (
            <p role="alert" className="toned" data-tone="bad">
              {report.refusal.message} Nothing was changed.
            </p>
          )}
        </section>
      ))}
      <DialogButtons>
        <Button look="primary" onClick={close}>
          Done
        </Button>
      </DialogButtons>
    </Dialog>
  );
}

function Outcomes({ outcomes }: { readonly outcomes: readonly Outcome[] }): ReactNode {
  if (outcomes.length === 0) return <p>This backup is empty.</p>;
  return GROUPS.map(({ arrival, tone, title }) => {
    const lines = outcomes.filter((outcome) => outcome.arrival === arrival).map(lineOf);
    if (lines.length === 0) return null;
    return (
      <details key={arrival} open={tone === "bad" || lines.length <= 10}>
        <summary className="toned" data-tone={tone}>
          {title}: {lines.length}
        </summary>
        {arrival === "unsaved" && (
          <p>
            This browser’s storage is full or out of reach, so these may be gone once you close the page. Keep
            the file, and open it again when storage works.
          </p>
        )}
        <ul>
          {lines.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
      </details>
    );
  });
}
