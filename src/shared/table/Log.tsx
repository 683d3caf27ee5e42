import { chunk } from "es-toolkit";
import { memo, useState, type ReactNode } from "react";
import { shallow } from "zustand/shallow";
import { plain } from "../../base/words/phrase";
import { Words } from "../kit/Words";
import { RuleLink } from "../reference/RuleLink";
import { useAnnouncements } from "./announcements";
import type { LogLine, LogText, Sentence } from "./log-lines";
import styles from "./Log.module.css";

/** How many sentences the live region holds when a game is opened. */
const RECENT = 150;
const BLOCK = 16;

function Said({ phrase, rule, look }: Omit<Sentence, "key"> & { readonly look?: string }): ReactNode {
  return (
    <p data-look={look}>
      <Words phrase={phrase} /> {rule && <RuleLink rule={rule} />}
    </p>
  );
}

interface LineProps {
  readonly line: LogLine;
  readonly opened: boolean;
}

const Line = memo(function Line({ line: { phrase, rule, look, detail }, opened }: LineProps): ReactNode {
  const [open, setOpen] = useState(opened);
  if (detail.length === 0) return <Said phrase={phrase} rule={rule} look={look} />;
  return (
    <details open={opened} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary data-look={look}>
        <Words phrase={phrase} />
      </summary>
      {open && detail.map(({ key, ...said }) => <Said key={key} {...said} />)}
    </details>
  );
});

/** Sentences come in blocks, so that a new one renders and lays out only its own. */
const Spoken = memo(
  function Spoken({ block }: { readonly block: readonly Sentence[] }): ReactNode {
    return (
      <div>
        {block.map(({ key, phrase }) => (
          <p key={key}>{plain(phrase)}</p>
        ))}
      </div>
    );
  },
  (was, now) => shallow(was.block, now.block),
);

function Announcements(): ReactNode {
  return (
    <div>
      {useAnnouncements().map(({ key, topic, text }) => (
        <p key={key} data-topic={topic}>
          {text}
        </p>
      ))}
    </div>
  );
}

interface Props extends LogText {
  readonly edited: boolean;
  /** Every line starts open. */
  readonly opened: boolean;
  readonly terrain: readonly string[];
}

/**
 * The lines on screen are rewritten as an activation goes on, which a screen reader would repeat.
 * So the table's only live region is apart from them, unseen, and is only ever added to.
 */
export function Log({ lines, sentences, edited, opened, terrain }: Props): ReactNode {
  const [opening] = useState(Math.max(0, sentences.length - RECENT));
  const first = Math.min(opening, Math.max(0, sentences.length - 1));
  return (
    <section className={`panel ${styles.log ?? ""}`} data-codes-wait>
      <h2 className="eyebrow">
        Battle log {edited && <span className={styles.edited}>Edited in the sandbox</span>}
      </h2>
      <div className={styles.scroller} tabIndex={0} role="group" aria-label="Battle log" data-scrolls>
        <div className={styles.lines}>
          {lines.map((line) => (
            <Line key={line.key} line={line} opened={opened} />
          ))}
        </div>
      </div>
      <div role="log" aria-label="Blow by blow" className="unseen">
        {chunk(sentences.slice(first), BLOCK).map((block, index) => (
          <Spoken key={index} block={block} />
        ))}
        <Announcements />
      </div>
      <div className="unseen">
        <h2>The ground</h2>
        <ul data-testid="terrain">
          {terrain.map((piece, index) => (
            <li key={index}>{piece}</li>
          ))}
        </ul>
      </div>
    </section>
  );
}
