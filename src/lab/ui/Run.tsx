import { Download, Play, Square } from "lucide-react";
import { useCallback, useEffect, useRef, useState, type ReactNode } from "react";
import { useStore } from "zustand";
import { Button } from "../../shared/kit/Button";
import { download, fileStem } from "../../shared/storage/download";
import { fightersCsv, gamesCsv } from "../run/csv";
import type { GameNumber } from "../run/experiment";
import type { Batch } from "../store/batch";
import { carryOn } from "../store/lab";
import { changesOf, opponentsOf } from "../words/halves";
import { playersOf } from "../words/names";
import styles from "./Lab.module.css";
import { ByNumber, OpenGame } from "./OpenGame";
import { Results } from "./results/Results";
import { SaveButton } from "./SaveButton";
import { Standing } from "./Standing";

export function Run({ batch }: { readonly batch: Batch }): ReactNode {
  const { experiment, tally } = batch;
  const { state, findings } = useStore(batch.progress);
  const [opening, setOpening] = useState<GameNumber | null>(null);
  const open = useCallback((series: number, index: number) => setOpening({ series, index }), []);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const exportCsv = (what: string, csv: string): void =>
    download(`${fileStem(experiment.name, "experiment")}.${what}.csv`, csv, "text/csv");

  return (
    <>
      <section className={`panel ${styles.run ?? ""}`} aria-label="Progress">
        <div className={styles.row}>
          <h2 ref={heading} tabIndex={-1}>
            <span className="name">{experiment.name}</span>{" "}
            <small className="muted">
              {playersOf(experiment)} · seed {experiment.seed}
            </small>
          </h2>
          <Button onClick={() => exportCsv("games", gamesCsv(tally))}>
            <Download /> Games CSV
          </Button>
          <Button onClick={() => exportCsv("fighters", fightersCsv(tally))}>
            <Download /> Fighters CSV
          </Button>
          <SaveButton experiment={experiment} />
          {state !== "finished" && (
            <Button look="primary" onClick={state === "running" ? batch.stop : () => carryOn(batch)}>
              {state === "running" ? <Square /> : <Play />} {state === "running" ? "Stop" : "Carry on"}
            </Button>
          )}
        </div>
        {experiment.kind === "what-if" && !opponentsOf(experiment.matchUp, experiment.changed) && (
          <p className="toned" data-tone="warn">
            The change: {changesOf(experiment.matchUp, experiment.changed).join("; ")}.
          </p>
        )}
        <Standing batch={batch} />
      </section>
      <div className={styles.results}>
        <Results experiment={experiment} findings={findings} onOpen={open} />
        <ByNumber experiment={experiment} onOpen={setOpening} />
      </div>
      {opening && <OpenGame experiment={experiment} game={opening} onClose={() => setOpening(null)} />}
    </>
  );
}
