// The worker's side of a review.
import { must } from "../../../base/core/result";
import { openMatch } from "../../../base/match/match";
import type { GameRecord } from "../../../base/match/record";
import { analysing } from "../../../base/review/analyse";
import type { Analysis, Retry, Verdict } from "../../../base/review/analysis";
import type { Coach } from "../../../base/review/coach";
import type { Coached } from "../../../base/review/turns";
import { retryOf } from "../../../base/review/verdict";

export type Request<G extends Coached> =
  | { readonly kind: "begin"; readonly record: GameRecord<G> }
  | { readonly kind: "more" }
  | { readonly kind: "retry"; readonly record: GameRecord<G>; readonly original: Verdict<G> };

export interface Answer<G extends Coached> {
  readonly analysis?: Analysis<G> | undefined;
  readonly retry?: Retry<G> | null;
}

/** Milliseconds of work between answers: the page redraws seldom, and a retry never waits long. */
const STINT = 250;

export function answerer<G extends Coached>(coach: Coach<G>): (request: Request<G>) => Answer<G> {
  let work: Generator<Analysis<G>, void> | undefined;

  function workFor(milliseconds: number): Answer<G> {
    const until = performance.now() + milliseconds;
    let analysis: Analysis<G> | undefined;
    do analysis = must(work, "review").next().value ?? undefined;
    while (analysis && !analysis.account && performance.now() < until);
    return { analysis };
  }

  return (request) => {
    if (request.kind === "retry")
      return { retry: retryOf(coach, openMatch(request.record), request.original) };
    if (request.kind === "more") return workFor(STINT);
    work = analysing(coach, openMatch(request.record));
    return workFor(0);
  };
}
