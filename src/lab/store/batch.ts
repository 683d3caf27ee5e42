import { createStore, type StoreApi } from "zustand";
import { causeOf } from "../../base/core/result";
import type { Experiment } from "../content/experiment";
import type { Findings } from "../content/findings";
import { gameAt, gamesIn } from "../run/experiment";
import { findingsOf } from "../run/findings";
import { addGame, emptyTally, type Tally } from "../run/tally";
import { defaultWorkerCount, startLabWorker, type LabWorker } from "./client";

export interface Progress {
  readonly state: "running" | "stopped" | "finished";
  /** Some may be waiting for the rest of their seed before they count. */
  readonly played: number;
  readonly secondsLeft: number | null;
  /** Why it stopped, if nobody asked it to. */
  readonly failure: string | null;
  readonly findings: Findings;
}

/** How far a run has got. Every game before `next` is in the tally, but those that are `owed`. */
export interface Reached {
  readonly tally: Tally;
  readonly next: number;
  readonly owed: readonly number[];
}

/** One run of an experiment. It goes on whichever screen is showing. */
export interface Batch {
  readonly experiment: Experiment;
  readonly tally: Tally;
  readonly progress: StoreApi<Progress>;
  /** Also carries on after a stop, to the same result as if there had been none. */
  readonly start: () => void;
  readonly stop: () => void;
  readonly reached: () => Reached;
}

/** Drawing the charts more often would take time from the games. */
const REDRAW_MS = 500;

export function unplayed(experiment: Experiment): Reached {
  return { tally: emptyTally(experiment), next: 0, owed: [] };
}

/** The tally's experiment must have no problems. */
export function batchOf(
  from: Reached,
  startWorker = startLabWorker,
  workerCount = defaultWorkerCount(),
): Batch {
  const { tally } = from;
  const { experiment } = tally;
  let { next } = from;
  let played = next - from.owed.length;
  const total = gamesIn(experiment);
  const progress = createStore<Progress>(() => ({
    state: played === total ? "finished" : "stopped",
    played,
    secondsLeft: null,
    failure: null,
    findings: findingsOf(tally),
  }));
  const workers = new Set<LabWorker>();
  const inPlay = new Set<number>();
  const interrupted = [...from.owed];
  let redraw: ReturnType<typeof setInterval> | undefined;

  function halt(failure: string | null): void {
    clearInterval(redraw);
    for (const worker of workers) worker.terminate();
    workers.clear();
    interrupted.push(...inPlay);
    inPlay.clear();
    const state = played === total ? "finished" : "stopped";
    progress.setState({ state, played, secondsLeft: null, failure, findings: findingsOf(tally) });
  }

  async function runWorker(): Promise<void> {
    const worker = startWorker(experiment);
    workers.add(worker);
    while (interrupted.length > 0 || next < total) {
      const n = interrupted.shift() ?? next++;
      const game = gameAt(experiment, n);
      inPlay.add(n);
      const digest = await worker.play(game);
      if (!workers.has(worker)) return;
      inPlay.delete(n);
      addGame(tally, game, digest);
      if (++played === total) halt(null);
    }
  }

  function start(): void {
    if (progress.getState().state !== "stopped") return;
    progress.setState({ state: "running", failure: null });
    const [began, before] = [performance.now(), played];
    redraw = setInterval(() => {
      if (played === progress.getState().played) return;
      const secondsEach = (performance.now() - began) / 1000 / (played - before);
      progress.setState({ played, secondsLeft: secondsEach * (total - played), findings: findingsOf(tally) });
    }, REDRAW_MS);
    const runs = Array.from({ length: Math.min(workerCount, total - played) }, runWorker);
    Promise.all(runs).catch((error: unknown) => halt(causeOf(error)));
  }

  function stop(): void {
    if (progress.getState().state === "running") halt(null);
  }

  return {
    experiment,
    tally,
    progress,
    start,
    stop,
    reached: () => ({ tally, next, owed: [...interrupted, ...inPlay] }),
  };
}
