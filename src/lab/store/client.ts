import { must } from "../../base/core/result";
import { createWorkerClient } from "../../shared/kit/worker";
import type { AnyRecord } from "../../shared/storage/records";
import type { Experiment } from "../content/experiment";
import { seriesOf, type GameNumber } from "../run/experiment";
import type { Digest } from "../run/game/digest";
import type { Series } from "../run/game/series";
import type { Task } from "../run/search/search";

export interface Request {
  /** Where the worker keeps the series. */
  readonly slot: number;
  /** Only when the slot doesn't hold it yet: it has whole armies, photos and all. */
  readonly series: Series | null;
  readonly index: number;
  /** Asks for the game's record under this id, in place of its digest. */
  readonly replayAs: string | null;
}

/** Plays games one at a time. After a failure it must be terminated. */
interface Player<Game> {
  play(game: Game): Promise<Digest>;
  replay(game: Game, id: string): Promise<AnyRecord>;
  /** A game in progress is then never answered. */
  terminate(): void;
}

export type TaskWorker = Player<Task>;
export type LabWorker = Player<GameNumber>;

/** One request is a whole game, which may be between Masters with the largest armies. */
const TIMEOUT_MINUTES = 120;
/** More than the largest round robin has series. A search goes through thousands, and the oldest give way. */
const SLOTS = 300;
/** Each holds its own copy of the bots and their garbage. */
const MAX_WORKERS = 8;

/** A machine with cores to spare keeps one for the page. */
export function defaultWorkerCount(): number {
  const cores = navigator.hardwareConcurrency || 2;
  return Math.min(MAX_WORKERS, cores > 2 ? cores - 1 : cores);
}

export function startTaskWorker(): TaskWorker {
  const { ask, terminate } = createWorkerClient<Request, Digest | AnyRecord>(
    () => new Worker(new URL("./lab.worker.ts", import.meta.url), { type: "module" }),
    TIMEOUT_MINUTES,
  );
  const held: Series[] = [];
  let sent = 0;

  function request({ series, index }: Task, replayAs: string | null): Request {
    const known = held.indexOf(series);
    const slot = known < 0 ? sent++ % SLOTS : known;
    held[slot] = series;
    return { slot, series: known < 0 ? series : null, index, replayAs };
  }

  return {
    play: (task) => ask(request(task, null)) as Promise<Digest>,
    replay: (task, id) => ask(request(task, id)) as Promise<AnyRecord>,
    terminate,
  };
}

export function startLabWorker(experiment: Experiment): LabWorker {
  const worker = startTaskWorker();
  const all = seriesOf(experiment);
  const taskOf = ({ series, index }: GameNumber): Task => ({ series: must(all[series], "series"), index });
  return {
    play: (game) => worker.play(taskOf(game)),
    replay: (game, id) => worker.replay(taskOf(game), id),
    terminate: () => worker.terminate(),
  };
}
