import { ChartColumn, FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { useStore } from "zustand";
import { deepEqual } from "../../base/core/equal";
import { WARBAND_FORMAT } from "../../might/files/items";
import { Button } from "../../shared/kit/Button";
import { useShelf } from "../../shared/library/items";
import type { Batch } from "../store/batch";
import { openBatch } from "../store/lab";
import { testWarband, useTrial } from "../store/trial";
import { faultSentence } from "../words/findings";
import { verdictOf } from "../words/verdict";
import { Standing } from "./Standing";
import styles from "./Trial.module.css";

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

export function Trial({ id }: { readonly id: string }): ReactNode {
  const warband = useShelf(WARBAND_FORMAT).items.find((item) => item.id === id)?.value;
  const trial = useTrial((latest) => (latest.trial?.id === id ? latest.trial : null));
  const stale = !deepEqual(trial?.warband, warband);
  const [problem] = stale ? [] : (trial?.problems ?? []);
  return (
    <section className={`panel ${styles.trial ?? ""}`} aria-label="Playtest">
      <Button onClick={() => warband && testWarband(id, warband)}>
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
