import { FlaskConical } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { deepEqual } from "../../../base/core/equal";
import { chargesAsClub } from "../../../might/content/club";
import { optionsFor } from "../../../might/files/carried-rules";
import { WARBAND_FORMAT } from "../../../might/files/items";
import type { Warband } from "../../../might/rules/warband";
import { Button } from "../../../shared/kit/Button";
import { useShelf } from "../../../shared/library/items";
import { loadRuns, useRuns } from "../../store/runs";
import { testWarband } from "../../store/trial";
import { verdictOf } from "../../words/verdict";
import { Improve } from "./Improve";
import styles from "./Trial.module.css";
import { Verdict } from "./Verdict";

function howFitted(warband: Warband): string {
  if (!warband.rules) return "";
  return chargesAsClub(optionsFor(warband))
    ? " in their Club versions, under its rules"
    : ", under its rules and trimmed to fit them";
}

export function Trial({ id }: { readonly id: string }): ReactNode {
  const warband = useShelf(WARBAND_FORMAT).items.find((item) => item.id === id)?.value;
  const run = useRuns(({ runs }) => runs.find(({ tested }) => tested === id));
  useEffect(() => void loadRuns(), []);
  const [refused, setRefused] = useState<{ warband: Warband; problem: string | undefined } | null>(null);
  const problem = refused?.warband === warband ? refused?.problem : undefined;
  const stale = !deepEqual(run?.batch.experiment.matchUp.armies[0], warband);
  return (
    <div className={`panel ${styles.both ?? ""}`}>
      <section className={styles.trial} aria-label="Playtest">
        <Button onClick={() => warband && setRefused({ warband, problem: testWarband(id, warband)[0] })}>
          <FlaskConical /> Test this warband
        </Button>
        {run && !problem && <Verdict run={run} stale={stale} verdictOf={verdictOf} />}
        {!run && !problem && (
          <p className="muted">
            The computer plays it against the author’s two
            {warband && howFitted(warband)}, and says how it fared.
          </p>
        )}
        {problem && (
          <p role="alert" className={styles.problem}>
            Only a legal warband can be tested. {problem}
          </p>
        )}
      </section>
      {warband && <Improve id={id} warband={warband} />}
    </div>
  );
}
