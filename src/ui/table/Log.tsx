import { memo, useState, type ReactNode } from "react";
import type { Saying } from "../../words/phrase";
import { Button } from "../kit/Button";
import { Words } from "../kit/Words";
import { RuleLink } from "../rules/RuleLink";
import styles from "./Log.module.css";

export interface LogLine {
  readonly key: string;
  readonly saying: Saying;
  readonly heading: boolean;
}

const PAGE = 150;

const Line = memo(function Line({ line }: { readonly line: LogLine }): ReactNode {
  const { phrase, rule } = line.saying;
  return (
    <p className={line.heading ? styles.heading : undefined}>
      <Words phrase={phrase} /> {rule && <RuleLink rule={rule} />}
    </p>
  );
});

export function Log({ lines }: { readonly lines: readonly LogLine[] }): ReactNode {
  const [shown, setShown] = useState(PAGE);
  return (
    <section className={`panel ${styles.log ?? ""}`}>
      <h2 className="eyebrow">Battle log</h2>
      <div className={styles.scroller} tabIndex={0} role="group" aria-label="Battle log">
        <div role="log" className={styles.lines}>
          {lines.slice(-shown).map((line) => (
            <Line key={line.key} line={line} />
          ))}
        </div>
        {lines.length > shown && (
          <Button look="quiet" onClick={() => setShown(shown * 4)}>
            Show earlier
          </Button>
        )}
      </div>
    </section>
  );
}
