import { ChartColumn, Library, SlidersHorizontal } from "lucide-react";
import { useLayoutEffect, useState, type ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { deepEqual } from "../../base/core/equal";
import { must } from "../../base/core/result";
import { Button, buttonClass } from "../../shared/kit/Button";
import { HomeLink } from "../../shared/kit/Message";
import { PageHeader } from "../../shared/kit/PageHeader";
import { useShelf } from "../../shared/library/items";
import { NoSuch } from "../../shared/library/NoSuch";
import { RulesDrawer } from "../../shared/reference/RulesDrawer";
import type { Experiment } from "../content/experiment";
import { EXPERIMENT_FORMAT } from "../files/experiment";
import { openBatch, openExperiment, runExperiment, showBatch, showSetUp, useLab } from "../store/lab";
import styles from "./Lab.module.css";
import { Run } from "./Run";
import { SetUp } from "./SetUp";

const SHELF = "/library/experiments";

function Ways(): ReactNode {
  const { batches, shown } = useLab();
  const [latest] = batches;
  if (!shown)
    return (
      latest && (
        <Button onClick={() => showBatch(latest)}>
          <ChartColumn /> Results
        </Button>
      )
    );
  return (
    <div className={styles.ways}>
      {batches.length > 1 && (
        <select
          aria-label="Run"
          value={batches.indexOf(shown)}
          onChange={({ target }) => openBatch(must(batches[target.selectedIndex], "batch"))}
        >
          {batches.map(({ experiment }, place) => (
            <option key={place} value={place}>
              {batches.length - place}. {experiment.name}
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
  const shown = useLab((lab) => lab.shown);

  function run(experiment: Experiment): void {
    const same = saved && deepEqual(saved, { ...experiment, name: saved.name });
    runExperiment(same ? saved : experiment);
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
        <Ways />
      </PageHeader>
      {shown ? <Run batch={shown} /> : <SetUp onRun={run} />}
      <RulesDrawer />
    </main>
  );
}

/** Opens it once: saving over it must not disturb the page. */
function Saved({ experiment }: { readonly experiment: Experiment }): ReactNode {
  const [opened] = useState(experiment);
  useLayoutEffect(() => openExperiment(opened), [opened]);
  return <Bench saved={experiment} />;
}

export function Lab({ id }: { readonly id: string | undefined }): ReactNode {
  const { items, loaded } = useShelf(EXPERIMENT_FORMAT);
  if (id === undefined) return <Bench />;
  const item = items.find((each) => each.id === id);
  if (item) return <Saved experiment={item.value} />;
  const ways = (
    <>
      <Link href="/lab" className={buttonClass("primary")}>
        Open the lab
      </Link>
      <HomeLink />
    </>
  );
  return loaded && <NoSuch kind="experiment" actions={ways} />;
}
