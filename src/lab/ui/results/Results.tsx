import { Bot } from "lucide-react";
import { memo, useDeferredValue, type ReactNode } from "react";
import type { Experiment } from "../../content/experiment";
import { ABOUT_BOTS } from "../../words/findings";
import { Panels, type Shown } from "./Panels";
import styles from "./Results.module.css";
import { RoundRobin } from "./RoundRobin";
import { WhatIf } from "./WhatIf";

interface Props extends Shown {
  readonly experiment: Experiment;
}

const Charts = memo(function Charts({ experiment, ...shown }: Props): ReactNode {
  const { roundRobin } = shown.findings;
  if (roundRobin) return <RoundRobin table={roundRobin} {...shown} />;
  return experiment.kind === "what-if" ? (
    <WhatIf halves={[experiment.matchUp, experiment.changed]} {...shown} />
  ) : (
    <Panels numbers={[0]} {...shown} />
  );
});

/** Every chart of an experiment, as far as it has run. */
export function Results(props: Props): ReactNode {
  // Drawing gives way to input, so that Stop answers at once.
  const shown = useDeferredValue(props);
  return (
    <section className={styles.results} aria-label="Results">
      <p className={styles.caveat}>
        <Bot aria-hidden />
        {ABOUT_BOTS} A difference within noise could be luck.
      </p>
      {shown.findings.games === 0 ? (
        <p className="muted">No pair of games has finished yet.</p>
      ) : (
        <Charts {...shown} />
      )}
    </section>
  );
}
