import type { ReactNode } from "react";
import { count } from "../../base/words/numbers";
import styles from "../../shared/editors/import/Import.module.css";
import { faultsOf, type Creature } from "../rules/creature";
import { PoolList } from "./PoolList";

export function CreaturesPreview({ creatures }: { readonly creatures: readonly Creature[] }): ReactNode {
  const drafts = creatures.filter((creature) => faultsOf(creature).length > 0).length;
  return (
    <div className={styles.preview}>
      <p data-tone={drafts === 0 ? "good" : "warn"}>
        {count(creatures.length, "creature")} ·{" "}
        <span className="toned">{drafts === 0 ? "Ready to clash" : count(drafts, "draft")}</span>
      </p>
      {creatures.map((creature, index) => (
        <div key={index}>
          <bdi className="name">{creature.name}</bdi>
          <PoolList creature={creature} />
        </div>
      ))}
    </div>
  );
}
