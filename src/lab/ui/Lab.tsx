import { ChartColumn, Library, SlidersHorizontal } from "lucide-react";
import { useEffect, useLayoutEffect, useState, type ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { must } from "../../base/core/result";
import { shownTitle } from "../../base/words/shown-name";
import { Button, buttonClass } from "../../shared/kit/Button";
import { HomeLink } from "../../shared/kit/Message";
import { PageHeader } from "../../shared/kit/PageHeader";
import { useShelf } from "../../shared/library/items";
import { NoSuch } from "../../shared/library/NoSuch";
import { RulesDrawer } from "../../shared/reference/RulesDrawer";
import type { Experiment } from "../content/experiment";
import { EXPERIMENT_FORMAT } from "../files/experiment";
import { openExperiment, openRun, runExperiment, showRun, showSetUp, useLab } from "../store/lab";
import { libraryOf } from "../store/library";
import { isSame, type Plan } from "../store/plan";
import { loadRuns, useRuns } from "../store/runs";
import type { Run } from "../store/stored-runs";
import { Cautions } from "./Cards";
import styles from "./Lab.module.css";
import { RunPage } from "./RunPage";
import { SetUp } from "./SetUp";

const SHELF = "/library/experiments";

function Ways({ shown }: { readonly shown: Run | undefined }): ReactNode {
  const { runs } = useRuns();
  const [latest] = runs;
  if (!shown)
    return (
      latest && (
        <Button onClick={() => showRun(latest)}>
          <ChartColumn /> Results
        </Button>
      )
    );
  return (
    <div className={styles.ways}>
      {runs.length > 1 && (
        <select
          aria-label="Run"
          value={runs.indexOf(shown)}
          onChange={({ target }) => openRun(must(runs[target.selectedIndex], "run"))}
        >
          {runs.map(({ id, batch: { experiment } }, place) => (
            <option key={id} value={place}>
              {runs.length - place}. {shownTitle(experiment.name)}
            </option>
          ))}
        </select>
      )}
      <Button onClick={showSetUp}>
        <SlidersHorizontal /> Set-up
      </Button>
    </div>
  );
}

function Bench({ saved }: { readonly saved?: Experiment }): ReactNode {
  const [, navigate] = useLocation();
  const { runs, unread } = useRuns();
  const shownId = useLab((lab) => lab.shown);
  const shown = runs.find(({ id }) => id === shownId);

  function run(plan: Plan, experiment: Experiment): void {
    const same = saved && isSame(saved, experiment, libraryOf());
    runExperiment(plan, same ? saved : experiment);
    // The address is the saved experiment's, and this is another.
    if (saved && !same) navigate("/lab", { replace: true });
    window.scrollTo(0, 0);
  }

  return (
    <main className={styles.page}>
      <PageHeader title="Playtest lab">
        <Link href={SHELF} className={buttonClass("quiet")}>
          <Library /> Saved experiments
        </Link>
        <Ways shown={shown} />
      </PageHeader>
      <Cautions
        of={unread ? ["Some earlier results could not be read. A reload may bring them back."] : []}
      />
      {shown ? <RunPage run={shown} /> : <SetUp onRun={run} />}
      <RulesDrawer />
    </main>
  );
}

/** Opens it once: saving over it must not disturb the page. */
function Saved({ id, experiment }: { readonly id: string; readonly experiment: Experiment }): ReactNode {
  const [opened] = useState(experiment);
  useLayoutEffect(() => openExperiment(id, opened), [id, opened]);
  return <Bench saved={experiment} />;
}

export function Lab({ id }: { readonly id: string | undefined }): ReactNode {
  const { items, loaded } = useShelf(EXPERIMENT_FORMAT);
  const hasRuns = useRuns((runs) => runs.loaded);
  useEffect(() => void loadRuns(), []);
  if (!loaded || !hasRuns) return null;
  if (id === undefined) return <Bench />;
  const item = items.find((each) => each.id === id);
  if (item) return <Saved key={id} id={id} experiment={item.value} />;
  const ways = (
    <>
      <Link href="/lab" className={buttonClass("primary")}>
        Open the lab
      </Link>
      <HomeLink />
    </>
  );
  return <NoSuch kind="experiment" actions={ways} />;
}
