import { ChartColumn, FlaskConical } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useLocation } from "wouter";
import { useStore } from "zustand";
import { deepEqual } from "../../base/core/equal";
import { WARBAND_FORMAT } from "../../might/files/items";
import type { Warband } from "../../might/rules/warband";
import { Button } from "../../shared/kit/Button";
import { useShelf } from "../../shared/library/items";
import { openRun } from "../store/lab";
import { loadRuns, useRuns } from "../store/runs";
import type { Run } from "../store/stored-runs";
import { testWarband } from "../store/trial";
import { faultSentence } from "../words/findings";
import { verdictOf } from "../words/verdict";
import { Standing, StopButton } from "./Standing";
import styles from "./Trial.module.css";

function Verdict({ run, stale }: { readonly run: Run; readonly stale: boolean }): ReactNode {
  const [, navigate] = useLocation();
  const { batch } = run;
  const { state, findings } = useStore(batch.progress);

  function seeInLab(): void {
    openRun(run);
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
      <StopButton run={run} />
      <Button onClick={seeInLab}>
        <ChartColumn /> See it in the lab
      </Button>
    </>
  );
}

export function Trial({ id }: { readonly id: string }): ReactNode {
  const warband = useShelf(WARBAND_FORMAT).items.find((item) => item.id === id)?.value;
  const run = useRuns(({ runs }) => runs.find(({ tested }) => tested === id));
  useEffect(() => void loadRuns(), []);
  const [refused, setRefused] = useState<{ warband: Warband; problem: string | undefined } | null>(null);
  const problem = refused?.warband === warband ? refused?.problem : undefined;
  const stale = !deepEqual(run?.batch.experiment.matchUp.armies[0], warband);
  return (
    <section className={`panel ${styles.trial ?? ""}`} aria-label="Playtest">
      <Button onClick={() => warband && setRefused({ warband, problem: testWarband(id, warband)[0] })}>
        <FlaskConical /> Test this warband
      </Button>
      {run && !problem && <Verdict run={run} stale={stale} />}
      {!run && !problem && (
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
