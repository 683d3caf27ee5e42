import type { ReactNode } from "react";
import { count } from "../../../base/words/numbers";
import type { Options } from "../../rules/options";
import { ruleChanges } from "../../words/changes";
import styles from "./Rules.module.css";

interface Props {
  readonly before: Options;
  readonly after: Options;
  /** What `before` is. */
  readonly from: string;
  readonly open?: boolean;
}

export function Changes({ before, after, from, open }: Props): ReactNode {
  const changes = ruleChanges(before, after);
  if (changes.length === 0) return null;
  return (
    <details className={styles.changes} open={open}>
      <summary>
        {count(changes.length, "difference")} from {from}
      </summary>
      <ul>
        {changes.map(({ text }, index) => (
          <li key={index}>{text}</li>
        ))}
      </ul>
    </details>
  );
}
