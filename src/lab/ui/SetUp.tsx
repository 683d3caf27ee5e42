import { Undo2 } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import { Button } from "../../shared/kit/Button";
import type { Experiment, MatchUp, Two } from "../content/experiment";
import { gamesIn, seriesOf } from "../run/experiment";
import { deploymentProblem, problemsOf } from "../run/problems";
import { editPlan, useLab } from "../store/lab";
import { useLibrary } from "../store/library";
import { resolvePlan, type Plan, type Resolved } from "../store/plan";
import type { PlannedMatchUp } from "../store/planned";
import { changesOf, halfNames } from "../words/halves";
import { Cautions, type Editing } from "./Cards";
import { EntrantsChoice } from "./EntrantsChoice";
import { grouped } from "../words/progress";
import { Footer } from "./Footer";
import { GridMatchUp } from "./GridMatchUp";
import styles from "./Lab.module.css";
import { MightMatchUp } from "./MightMatchUp";
import { SweepSetUp } from "./SweepSetUp";
import { Switch } from "./Switch";

/** Enough for the usual run, and few enough not to hold up the page. */
const PAIRS_CHECKED = 100;

const GAMES = { might: "Might game", grid: "Grid game" };
const KINDS = {
  "match-up": "One match-up",
  "what-if": "What if",
  "round-robin": "Round robin",
  sweep: "Sweep",
};

function MatchUpFields({ matchUp, ...editing }: Editing<PlannedMatchUp>): ReactNode {
  return matchUp.game === "might" ? (
    <MightMatchUp matchUp={matchUp} {...editing} />
  ) : (
    <GridMatchUp matchUp={matchUp} {...editing} />
  );
}

function WhatIf({ plan, halves }: { readonly plan: Plan; readonly halves: Two<MatchUp> }): ReactNode {
  const [half, setHalf] = useState<"matchUp" | "changed">("changed");
  const [restarts, setRestarts] = useState(0);
  const changes = changesOf(...halves);
  const [matchUp, changed] = halfNames(...halves);

  function takeBack(): void {
    editPlan({ changed: plan.matchUp });
    setRestarts(restarts + 1);
  }

  return (
    <>
      <div className={`panel ${styles.row ?? ""}`}>
        <Switch label="Which half to set up" names={{ matchUp, changed }} value={half} onChoose={setHalf} />
        <p className={styles.standing} aria-live="polite">
          {changes.length === 0 ? (
            "Change one thing below: a house rule, a set of them, a trait or a whole list. Both halves play the same seeds."
          ) : (
            <>
              <span className="toned" data-tone="warn">
                What if: {changes.join("; ")}.
              </span>{" "}
              {changes.length > 1 && "The result will be of these changes together."}
            </>
          )}
        </p>
        {changes.length > 0 && (
          <Button onClick={takeBack}>
            <Undo2 /> Take back the change
          </Button>
        )}
      </div>
      <MatchUpFields
        key={`${half} ${restarts}`}
        matchUp={plan[half]}
        entrants={null}
        onChange={(next) => editPlan({ [half]: next })}
      />
    </>
  );
}

function problemsIn({ experiment, missing }: Resolved): readonly string[] {
  if (missing.length > 0) return missing;
  const unchanged =
    experiment.kind === "what-if" && changesOf(experiment.matchUp, experiment.changed).length === 0;
  return [...(unchanged ? ["Change something under “With the change”."] : []), ...problemsOf(experiment)];
}

interface Props {
  readonly onRun: (plan: Plan, experiment: Experiment) => void;
}

function ExperimentFooter({
  plan,
  resolved,
  onRun,
}: Props & { readonly plan: Plan; readonly resolved: Resolved }): ReactNode {
  const { experiment } = resolved;
  const [cramped, setCramped] = useState<{ of: Resolved; problem: string } | null>(null);
  const problems = useMemo(
    () => (cramped?.of === resolved ? [cramped.problem] : problemsIn(resolved)),
    [resolved, cramped],
  );

  function run(): void {
    const problem = deploymentProblem(experiment, PAIRS_CHECKED);
    if (problem) setCramped({ of: resolved, problem });
    else onRun(plan, experiment);
  }

  const isOne = plan.kind === "match-up";
  return (
    <Footer
      problems={problems}
      size={
        problems.length > 0 || isOne
          ? null
          : `${seriesOf(experiment).length} series, ${grouped(gamesIn(experiment))} games in all`
      }
      games={{
        label: isOne ? "Games" : "Games a series",
        value: plan.games,
        onType: (games) => editPlan({ games }),
      }}
      seed={plan.seed}
      saving={experiment}
      onRun={run}
    />
  );
}

export function SetUp({ onRun }: Props): ReactNode {
  const game = useLab((lab) => lab.game);
  const plan = useLab((lab) => lab.plans[game]);
  const library = useLibrary();
  const resolved = useMemo(() => resolvePlan(plan, library), [plan, library]);
  const { experiment, copies } = resolved;
  const entrants = plan.kind === "round-robin" ? plan.entrants : null;
  const fields =
    experiment.kind === "what-if" ? (
      <WhatIf plan={plan} halves={[experiment.matchUp, experiment.changed]} />
    ) : (
      <MatchUpFields
        matchUp={plan.matchUp}
        entrants={entrants?.kind ?? null}
        onChange={(matchUp) => editPlan({ matchUp })}
      />
    );

  // Not a form, in which Enter in any field would start a run and stop the one in progress.
  return (
    <div className={styles.form}>
      <div className={styles.row}>
        <Switch
          label="Game"
          names={GAMES}
          value={game}
          onChoose={(next) => useLab.setState({ game: next })}
        />
        <Switch label="Experiment" names={KINDS} value={plan.kind} onChoose={(kind) => editPlan({ kind })} />
      </div>
      <Cautions of={copies} />
      {entrants && <EntrantsChoice entrants={entrants} onChange={(next) => editPlan({ entrants: next })} />}
      {plan.kind === "sweep" ? (
        <SweepSetUp plan={plan} resolved={resolved}>
          {fields}
        </SweepSetUp>
      ) : (
        <>
          {fields}
          <ExperimentFooter plan={plan} resolved={resolved} onRun={onRun} />
        </>
      )}
    </div>
  );
}
