import { ChartColumn, FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { useStore } from "zustand";
import { deepEqual } from "../../core/equal";
import type { Warband } from "../../rules/might/warband";
import type { Batch } from "../../store/lab/batch";
import { openBatch } from "../../store/lab/lab";
import { testWarband, useTrial } from "../../store/lab/trial";
import { faultSentence } from "../../words/lab/findings";
import { verdictOf } from "../../words/lab/verdict";
import styles from "../builder/Builder.module.css";
import { Button } from "../kit/Button";
import { Standing } from "../lab/Standing";

function Verdict({ batch, stale }: { readonly batch: Batch; readonly stale: boolean }): ReactNode {
  const [, navigate] = useLocation();
  const { state, findings } = useStore(batch.progress);

  function seeInLab(): void {
    openBatch(batch);
    navigate("/lab");
  }

  return (
    <>
      <div>
        {state !== "finished" && <Standing batch={batch} />}
        <p role="status">
          {stale && (
            <span className="toned" data-tone="warn">
              Before your latest changes.{" "}
            </span>
          )}
          {state === "finished" && (faultSentence(findings) ?? verdictOf(findings))}
        </p>
      </div>
      <Button onClick={seeInLab}>
        <ChartColumn /> See it in the lab
      </Button>
    </>
  );
}

export function Trial({ id, warband }: { readonly id: string; readonly warband: Warband }): ReactNode {
  const trial = useTrial((latest) => (latest.trial?.id === id ? latest.trial : null));
  const stale = !deepEqual(trial?.warband, warband);
  const [problem] = stale ? [] : (trial?.problems ?? []);
  return (
    <section className={`panel ${styles.trial ?? ""}`} aria-label="Playtest">
      <Button onClick={() => testWarband(id, warband)}>
        <FlaskConical /> Test this warband
      </Button>
      {trial?.batch && <Verdict batch={trial.batch} stale={stale} />}
      {!trial?.batch && !problem && (
        <p className="muted">The computer plays it against the author’s two, and says how it fared.</p>
      )}
      {problem && (
        <p role="alert" className={styles.problem}>
          Only a legal warband can be tested. {problem}
        </p>
      )}
    </section>
  );
}
