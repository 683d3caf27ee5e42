import type { ReactNode } from "react";
import { count } from "../../../base/words/numbers";
import { defaultOptions, type Options } from "../../rules/options";
import { ruleChanges } from "../../words/changes";
import styles from "./Departures.module.css";

/** All in which a game's rules differ from the author's. */
export function Departures({ options }: { readonly options: Options }): ReactNode {
  const changes = ruleChanges(defaultOptions(options.missions), options);
  if (changes.length === 0) return <p className={styles.departures}>No house rules are in force.</p>;
  return (
    <details className={styles.departures}>
      <summary>House rules: {count(changes.length, "change")} to the author’s game</summary>
      <ul>
        {changes.map(({ option, class: id, text }) => (
          <li key={`${option} ${id ?? ""}`}>{text}</li>
        ))}
      </ul>
    </details>
  );
}
