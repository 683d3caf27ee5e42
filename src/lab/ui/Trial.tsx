import { ChartColumn, FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { useStore } from "zustand";
import { deepEqual } from "../../base/core/equal";
import type { Warband } from "../../might/rules/warband";
import styles from "../../shared/editors/builder/Builder.module.css";
import { Button } from "../../shared/kit/Button";
import type { Batch } from "../store/batch";
import { openBatch } from "../store/lab";
import { testWarband, useTrial } from "../store/trial";
import { faultSentence } from "../words/findings";
import { verdictOf } from "../words/verdict";
import { Standing } from "./Standing";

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
