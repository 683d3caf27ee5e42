import { ChartColumn } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { useStore } from "zustand";
import { Button } from "../../../shared/kit/Button";
import type { Findings } from "../../content/findings";
import { openRun } from "../../store/lab";
import type { Run } from "../../store/stored-runs";
import { faultSentence } from "../../words/findings";
import { Standing, StopButton } from "../Standing";

interface Props {
  readonly run: Run;
  readonly stale: boolean;
  readonly verdictOf: (findings: Findings) => string | null;
}

/** How a test that was started from an editor stands, and the way to its charts. */
export function Verdict({ run, stale, verdictOf }: Props): ReactNode {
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
