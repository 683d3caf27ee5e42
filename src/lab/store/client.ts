import { createWorkerClient } from "../../shared/kit/worker";
import type { AnyRecord } from "../../shared/storage/records";
import type { Experiment } from "../content/experiment";
import { seriesOf, type GameNumber } from "../run/experiment";
import type { Digest } from "../run/game/digest";
import type { Series } from "../run/game/series";

/** The series come first, and only once: they hold whole armies, photos and all. They get no answer. */
export type Request =
  | { readonly kind: "series"; readonly all: readonly Series[] }
  | (GameNumber & ({ readonly kind: "play" } | { readonly kind: "replay"; readonly id: string }));

/** Plays an experiment's games, one at a time. */
export interface LabWorker {
  play(game: GameNumber): Promise<Digest>;
  replay(game: GameNumber, id: string): Promise<AnyRecord>;
  /** A game in progress is then never answered. */
  terminate(): void;
}

/** One request is a whole game, which may be between Masters with the largest armies. */
const TIMEOUT_MINUTES = 120;

export function startLabWorker(experiment: Experiment): LabWorker {
  const { ask, terminate } = createWorkerClient<Request, Digest | AnyRecord>(() => {
    const worker = new Worker(new URL("./lab.worker.ts", import.meta.url), { type: "module" });
    worker.postMessage({ kind: "series", all: seriesOf(experiment) } satisfies Request);
    return worker;
  }, TIMEOUT_MINUTES);
  return {
    play: (game) => ask({ kind: "play", ...game }) as Promise<Digest>,
    replay: (game, id) => ask({ kind: "replay", ...game, id }) as Promise<AnyRecord>,
    terminate,
  };
}
