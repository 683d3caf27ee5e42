import type { ReactNode } from "react";
import { shownTitle } from "../../../base/words/shown-name";
import { AUTHORS_RULES } from "../../content/house-rules";
import { builtFor, optionsFor } from "../../files/carried-rules";
import { DEFAULT_OPTIONS } from "../../rules/options";
import type { Warband } from "../../rules/warband";
import { Changes } from "./Changes";
import { NewerRules } from "./NewerRules";
import { newerRules, sourceOf, useRuleSets } from "./rule-sets";
import styles from "./Rules.module.css";
import { RuleSetOptions } from "./RuleSetOptions";
import { WorkshopButton } from "./WorkshopButton";

interface Props {
  readonly warband: Warband;
  readonly onReplace: (warband: Warband) => void;
}

const OWN_COPY = "own copy";

export function RulesChoice({ warband, onReplace }: Props): ReactNode {
  const sets = useRuleSets();
  const { rules } = warband;
  const source = newerRules(warband, sets) ? undefined : sourceOf(warband, sets);

  function choose(key: string): void {
    const set = sets.find((each) => each.key === key);
    onReplace(builtFor(warband, set?.value ?? null, set?.id));
  }

  return (
    <section className={`panel ${styles.choice ?? ""}`} aria-label="Rules">
      <label>
        <span className="eyebrow">Built for</span>
        <select
          value={rules ? (source?.key ?? OWN_COPY) : AUTHORS_RULES.id}
          onChange={({ target }) => choose(target.value)}
        >
          {rules && !source && <option value={OWN_COPY}>{shownTitle(rules.name)} (its own copy)</option>}
          <RuleSetOptions sets={sets} />
        </select>
      </label>
      <WorkshopButton warband={warband} onTie={onReplace} />
      <Changes before={DEFAULT_OPTIONS} after={optionsFor(warband)} from="the author’s game" />
      <NewerRules warband={warband} onFollow={onReplace} />
    </section>
  );
}
