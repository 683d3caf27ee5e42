import type { ReactNode } from "react";
import { shownTitle } from "../../../base/words/shown-name";
import { DepartureKey } from "../../../shared/reference/Departure";
import { RuleRows } from "../../../shared/reference/RuleRows";
import { classesOf } from "../../rules/classes";
import { DEFAULT_OPTIONS, type HouseRules } from "../../rules/options";
import { MIGHT_BOOK } from "../../words/book/book";
import { classGrid, sheetTopics } from "../../words/book/quick";
import { ruleChanges } from "../../words/changes";
import { Credit } from "./Credit";
import paper from "./Paper.module.css";
import { QuickTopics } from "./QuickTopics";
import styles from "./Rules.module.css";

/** Up to so many classes and changes together, there is room for larger type. */
const ROOMY = 20;

export function RulesSheet({ rules: { name, options } }: { readonly rules: HouseRules }): ReactNode {
  const changes = ruleChanges(DEFAULT_OPTIONS, options).length;
  return (
    <section
      className={styles.sheet}
      aria-label="Rules sheet"
      data-crowded={classesOf(options).size + changes > ROOMY}
    >
      <header>
        <h2 className="name">{shownTitle(name) || "House rules"}</h2>
        <p>
          <Credit credit={MIGHT_BOOK.credit} /> {changes > 0 && <DepartureKey />}
        </p>
      </header>
      <div className={`${styles.topics ?? ""} ${paper.quick ?? ""}`}>
        <QuickTopics topics={sheetTopics(options)} />
      </div>
      <div className={styles.classes}>
        <RuleRows table={classGrid(options)} />
      </div>
    </section>
  );
}
