import { memo, useState, type ReactNode } from "react";
import type { Saying } from "../../base/words/phrase";
import { Button } from "../kit/Button";
import { Words } from "../kit/Words";
import { RuleLink } from "../reference/RuleLink";
import { useAnnouncements } from "./announcements";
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

function Announcements(): ReactNode {
  return (
    <div className="unseen">
      {useAnnouncements().map(({ key, topic, text }) => (
        <p key={key} data-topic={topic}>
          {text}
        </p>
      ))}
    </div>
  );
}

function drawn(lines: readonly LogLine[]): ReactNode {
  return lines.map((line) => <Line key={line.key} line={line} />);
}

interface Props {
  readonly lines: readonly LogLine[];
  readonly edited: boolean;
}

/** The table's only live region. Earlier lines lie outside it, so that showing them reads nothing out. */
export function Log({ lines, edited }: Props): ReactNode {
  const [opening] = useState(Math.max(0, lines.length - PAGE));
  const [earlier, setEarlier] = useState(false);
  const first = Math.min(opening, Math.max(0, lines.length - 1));
  return (
    <section className={`panel ${styles.log ?? ""}`}>
      <h2 className="eyebrow">
        Battle log {edited && <span className={styles.edited}>Edited in the sandbox</span>}
      </h2>
      <div className={styles.scroller} tabIndex={0} role="group" aria-label="Battle log" data-scrolls>
        <div role="log" className={styles.lines}>
          {drawn(lines.slice(first))}
          <Announcements />
        </div>
        {earlier && <div className={styles.lines}>{drawn(lines.slice(0, first))}</div>}
        {first > 0 && !earlier && (
          <Button look="quiet" onClick={() => setEarlier(true)}>
            Show earlier
          </Button>
        )}
      </div>
    </section>
  );
}
