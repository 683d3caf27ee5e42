import { useMemo, useRef, type ReactNode } from "react";
import { deepEqual } from "../../base/core/equal";
import { editPlan } from "../store/lab";
import type { Plan, Resolved } from "../store/plan";
import { askedBy, USUAL_SWEEPS, type SweepPlan } from "../store/sweep-plan";
import { SWEEPS } from "../store/search/sweeps";
import { leftOutSentences } from "../words/sweep";
import { Cautions } from "./Cards";
import { grouped } from "../words/progress";
import { Footer } from "./Footer";
import { DialChoice } from "./DialChoice";
import { SweepAnswer } from "./SweepAnswer";

interface Props {
  readonly plan: Plan;
  readonly resolved: Resolved;
  /** The match-up's fields. */
  readonly children: ReactNode;
}

export function SweepSetUp({ plan, resolved: { experiment, missing }, children }: Props): ReactNode {
  const { matchUp } = experiment;
  const { game } = matchUp;
  const typed = plan.sweep ?? USUAL_SWEEPS[game];
  const read = useMemo(() => askedBy(typed, matchUp, plan.seed), [typed, matchUp, plan.seed]);
  const asked = read.ok && missing.length === 0 ? read.value : null;
  const search = SWEEPS.useSearch(game);
  const isUnread = SWEEPS.useUnread(game);
  const isCurrent =
    asked !== null && search?.seed === asked.seed && deepEqual(search.question, asked.question);
  const answer = useRef<HTMLDivElement>(null);
  const edit = (change: Partial<SweepPlan>): void => editPlan({ sweep: { ...typed, ...change } });
  const values = asked ? asked.question.values.length - asked.leftOut.length : 0;

  function run(): void {
    if (!asked) return;
    edit({ picked: null });
    SWEEPS.start(game, asked.question, asked.seed);
    requestAnimationFrame(() => answer.current?.scrollIntoView());
  }

  return (
    <>
      <DialChoice matchUp={matchUp} typed={typed} onEdit={edit}>
        <Cautions
          of={asked && !(isCurrent && search.state === "done") ? leftOutSentences(asked.leftOut) : []}
        />
      </DialChoice>
      <Cautions of={isUnread ? ["An earlier sweep could not be read. A reload may bring it back."] : []} />
      {search && (
        <div ref={answer} className="panel">
          <SweepAnswer
            search={search}
            stale={!isCurrent}
            picked={typed.picked}
            onPick={(picked) => edit({ picked })}
          />
        </div>
      )}
      {children}
      <Footer
        problems={missing.length > 0 || read.ok ? missing : [read.refusal]}
        size={
          asked &&
          `${values} values and a check, ${grouped((values + 1) * asked.question.games)} games in all`
        }
        games={{ label: "Games a value", value: typed.games, onType: (games) => edit({ games }) }}
        seed={plan.seed}
        onRun={run}
      />
    </>
  );
}
