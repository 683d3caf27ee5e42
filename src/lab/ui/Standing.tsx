import { Play, Square } from "lucide-react";
import type { ReactNode } from "react";
import { useStore } from "zustand";
import { Button } from "../../shared/kit/Button";
import { gamesIn } from "../run/experiment";
import type { Batch, Progress } from "../store/batch";
import { carryOn } from "../store/runs";
import type { Run } from "../store/stored-runs";
import { grouped, timeLeft } from "../words/progress";
import styles from "./Lab.module.css";
import search from "./search/Search.module.css";

function standingOf({ state, played, secondsLeft, findings }: Progress, total: number): string {
  const of = (games: number): string => `${grouped(games)} of ${grouped(total)} games`;
  if (state === "running") return `${of(played)}${secondsLeft === null ? "" : `, ${timeLeft(secondsLeft)}`}.`;
  return state === "finished" ? `Finished: ${of(findings.games)}.` : `Stopped: ${of(findings.games)} kept.`;
}

/** How far a batch has got, and why it stopped. */
export function Standing({ batch }: { readonly batch: Batch }): ReactNode {
  const progress = useStore(batch.progress);
  const total = gamesIn(batch.experiment);
  const standing = standingOf(progress, total);
  return (
    <>
      <progress className={search.bar} aria-label="Games played" value={progress.played} max={total} />
      <p className="muted">
        {/* Only the end is read out: the count changes too often. */}
        {progress.state === "running" && standing}
        <span role="status">{progress.state !== "running" && standing}</span>
      </p>
      {progress.failure !== null && (
        <p role="alert" className={styles.bad}>
          The computer could not play on: {progress.failure}. The games so far are kept, and you can carry on.
        </p>
      )}
    </>
  );
}

/** Stops a run, or carries it on. */
export function StopButton({ run, ...look }: { readonly run: Run; readonly look?: "primary" }): ReactNode {
  const state = useStore(run.batch.progress, (progress) => progress.state);
  if (state === "finished") return null;
  return (
    <Button {...look} onClick={state === "running" ? run.batch.stop : () => carryOn(run)}>
      {state === "running" ? <Square /> : <Play />} {state === "running" ? "Stop" : "Carry on"}
    </Button>
  );
}
