import { useEffect, useMemo, useState } from "react";
import { createWorkerClient } from "../../../shared/kit/worker";
import type { FatedOdds } from "../../rules/odds-fate";
import { oddsByFate, type Question } from "../../rules/odds-question";

export interface Answer {
  readonly question: Question;
  readonly odds: readonly FatedOdds[];
}

/** Up to this much Fate the answer comes sooner than a worker could start. */
const QUICK_FATE = 5;

/** The latest answer, which is to an earlier question while a worker is busy with this one. */
export function useOdds(question: Question): Answer | null {
  const quick = useMemo(
    () => (question.fate <= QUICK_FATE ? { question, odds: oddsByFate(question) } : null),
    [question],
  );
  const [latest, setLatest] = useState(quick);
  if (quick && quick !== latest) setLatest(quick);
  useEffect(() => {
    if (quick) return;
    const { ask, terminate } = createWorkerClient<Question, FatedOdds[]>(
      () => new Worker(new URL("./odds.worker.ts", import.meta.url), { type: "module" }),
    );
    void ask(question)
      .catch(() => oddsByFate(question))
      .then((odds) => setLatest({ question, odds }));
    return terminate;
  }, [question, quick]);
  return latest;
}
