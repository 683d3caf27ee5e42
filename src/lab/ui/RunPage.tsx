import { Download } from "lucide-react";
import { useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from "react";
import { useStore } from "zustand";
import { list } from "../../base/words/numbers";
import { shownTitle } from "../../base/words/shown-name";
import { Button } from "../../shared/kit/Button";
import { download, fileStem } from "../../shared/storage/download";
import { fightersCsv, gamesCsv } from "../run/csv";
import type { GameNumber } from "../run/experiment";
import { useLab } from "../store/lab";
import { useLibrary } from "../store/library";
import { outdatedIn, outdatedRules, resolvePlan } from "../store/plan";
import { useRuns } from "../store/runs";
import type { Run } from "../store/stored-runs";
import { changesOf, opponentsOf } from "../words/halves";
import { playersOf } from "../words/names";
import { reportOf } from "../words/report";
import { Cautions } from "./Cards";
import { sourceText } from "../words/progress";
import styles from "./Lab.module.css";
import { ByNumber, OpenGame } from "./OpenGame";
import { Results } from "./results/Results";
import { SaveButton } from "./SaveButton";
import { Copying } from "./search/Copying";
import search from "./search/Search.module.css";
import { Standing, StopButton } from "./Standing";

/** What must be known of these results before they are trusted, or left. */
function useCautions({ id, plan, batch }: Run): string[] {
  const library = useLibrary();
  const isUnstored = useRuns(({ unstored }) => unstored.includes(id));
  const now = useMemo(() => resolvePlan(plan, library), [plan, library]);
  const outdated = useMemo(
    () => [...outdatedIn(batch.experiment, now), ...outdatedRules(batch.experiment, plan, now)],
    [batch, plan, now],
  );
  const since = now.missing.length > 0 ? "changed or deleted" : "changed";
  const names = list(outdated.map((name) => `“${name}”`));
  return [
    ...(outdated.length > 0
      ? [`These results are of an older version of ${names}, since ${since} in the library.`]
      : []),
    ...now.copies,
    ...(isUnstored
      ? ["These results could not be stored, so a reload will lose them. The CSVs keep them."]
      : []),
  ];
}

export function RunPage({ run }: { readonly run: Run }): ReactNode {
  const { batch } = run;
  const mark = useLab((lab) => lab.mark);
  const cautions = useCautions(run);
  const { experiment, tally } = batch;
  const { findings } = useStore(batch.progress);
  const [opening, setOpening] = useState<GameNumber | null>(null);
  const open = useCallback((series: number, index: number) => setOpening({ series, index }), []);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const report = reportOf(experiment, findings);
  const exportCsv = (what: string, csv: string): void =>
    download(`${fileStem(experiment.name, "experiment")}.${what}.csv`, csv, "text/csv");

  return (
    <>
      <section className={`panel ${styles.run ?? ""}`} aria-label="Progress">
        <div className={styles.row}>
          <h2 ref={heading} tabIndex={-1}>
            <span className="name">{shownTitle(experiment.name)}</span>{" "}
            <small className="muted">
              {playersOf(experiment)} · seed {experiment.seed}
            </small>
          </h2>
          <Button onClick={() => exportCsv("games", gamesCsv(tally, mark))}>
            <Download /> Games CSV
          </Button>
          <Button onClick={() => exportCsv("fighters", fightersCsv(tally, mark))}>
            <Download /> Fighters CSV
          </Button>
          <select
            aria-label="Decimals in CSV"
            title="As your spreadsheet writes them"
            value={mark}
            onChange={({ target }) => useLab.setState({ mark: target.value === "," ? "," : "." })}
          >
            <option value=".">CSV with 1.5</option>
            <option value=",">CSV with 1,5</option>
          </select>
          <SaveButton experiment={experiment} />
          <StopButton run={run} look="primary" />
        </div>
        {experiment.kind === "what-if" && !opponentsOf(experiment.matchUp, experiment.changed) && (
          <p className="toned" data-tone="warn">
            The change: {changesOf(experiment.matchUp, experiment.changed).join("; ")}.
          </p>
        )}
        <Cautions of={cautions} />
        <Standing batch={batch} />
      </section>
      <div className={styles.results}>
        {report && (
          <div className={search.actions}>
            <Copying key={run.id} {...report} source={sourceText(findings.games, experiment.seed)} />
          </div>
        )}
        <Results experiment={experiment} findings={findings} onOpen={open} />
        <ByNumber experiment={experiment} onOpen={setOpening} />
      </div>
      {opening && <OpenGame experiment={experiment} game={opening} onClose={() => setOpening(null)} />}
    </>
  );
}
