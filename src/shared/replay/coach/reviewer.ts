import { createStore, type StoreApi } from "zustand/vanilla";
import { causeOf, must } from "../../../base/core/result";
import type { Match } from "../../../base/match/match";
import type { Analysis, Retry, Verdict } from "../../../base/review/analysis";
import type { Coached } from "../../../base/review/turns";
import { createWorkerClient } from "../../kit/worker";
import type { Answer, Request } from "./answer";

export interface Progress<G extends Coached> {
  /** As far as it has got. It is whole once it has an account. */
  readonly analysis: Analysis<G> | null;
  /** Why it stopped short. */
  readonly fault: string | null;
}

export interface Reviewer<G extends Coached> extends StoreApi<Progress<G>> {
  /** Also starts afresh after a fault. */
  readonly start: () => void;
  readonly stop: () => void;
  /** Settles when the analysis is whole, or has failed. */
  readonly settled: () => Promise<Progress<G>>;
  readonly judge: (played: Match<G>, original: Verdict<G>) => Promise<Retry<G>>;
}

function isSettled<G extends Coached>({ analysis, fault }: Progress<G>): boolean {
  return fault !== null || Boolean(analysis?.account);
}

/** Has a worker go over the game, a stint at a time. */
export function createReviewer<G extends Coached>(
  startWorker: () => Worker,
  { record }: Match<G>,
  onWhole: (analysis: Analysis<G>) => void,
): Reviewer<G> {
  const { ask, terminate } = createWorkerClient<Request<G>, Answer<G>>(startWorker);
  const store = createStore<Progress<G>>(() => ({ analysis: null, fault: null }));

  async function fillIn(request: Request<G>): Promise<Analysis<G>> {
    const analysis = must((await ask(request)).analysis, "analysis");
    store.setState({ analysis });
    return analysis.account ? analysis : fillIn({ kind: "more" });
  }

  return {
    ...store,
    start() {
      store.setState({ fault: null });
      fillIn({ kind: "begin", record }).then(onWhole, (error: unknown) =>
        store.setState({ fault: causeOf(error) }),
      );
    },
    stop: terminate,
    settled: () =>
      new Promise((settle) => {
        const stop = store.subscribe(check);
        function check(progress: Progress<G>): void {
          if (!isSettled(progress)) return;
          stop();
          settle(progress);
        }
        check(store.getState());
      }),
    judge: async (played, original) =>
      must((await ask({ kind: "retry", record: played.record, original })).retry ?? undefined, "verdict"),
  };
}
