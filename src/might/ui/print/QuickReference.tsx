import type { ReactNode } from "react";
import { DepartureKey } from "../../../shared/reference/Departure";
import { DEFAULT_OPTIONS, type Options } from "../../rules/options";
import { quickTopics } from "../../words/book/quick";
import { ruleChanges } from "../../words/changes";
import paper from "./Paper.module.css";
import { QuickTopics } from "./QuickTopics";
import styles from "./Sheet.module.css";

export function QuickReference({ options = DEFAULT_OPTIONS }: { readonly options?: Options }): ReactNode {
  const changed = ruleChanges(DEFAULT_OPTIONS, options).length > 0;
  return (
    <section
      className={`${styles.reference ?? ""} ${paper.quick ?? ""}`}
      aria-label="Quick reference"
      data-changed={changed}
    >
      <QuickTopics topics={quickTopics(options)} />
      <p className={styles.credit}>
        Bold boxes on a track follow single hits. {changed && <DepartureKey />}{" "}
        {changed ? "Based on rules by" : "Rules:"} Deathzap (deathzap.co.uk). Icons: game-icons.net, CC BY
        3.0.
      </p>
    </section>
  );
}
