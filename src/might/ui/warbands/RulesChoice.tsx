import { useState, type ReactNode } from "react";
import { deepEqual } from "../../../base/core/equal";
import { shownTitle } from "../../../base/words/shown-name";
import { AUTHORS_RULES, READY_RULES } from "../../content/house-rules";
import { switched } from "../../content/switching";
import { builtFor, optionsFor, rulesOf } from "../../files/carried-rules";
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

  // A copy that is nowhere else stays in the menu, so that looking at other rules does not lose it.
  const [left, setLeft] = useState<Warband | null>(null);
  const own = rules && !source ? warband : left;
  const [recosted, setRecosted] = useState<Warband | null>(null);
  const summary = READY_RULES.find(({ id }) => id === source?.key)?.summary;

  function choose(key: string): void {
    setLeft(own);
    const set = sets.find((each) => each.key === key);
    const moved =
      key === OWN_COPY && own
        ? builtFor(warband, rulesOf(own), own.rulesId)
        : builtFor(warband, set?.value ?? null, set?.id);
    const next = switched(moved, optionsFor(warband), optionsFor(moved));
    setRecosted(deepEqual(next.fighters, warband.fighters) ? null : next);
    onReplace(next);
  }

  return (
    <section className={`panel ${styles.choice ?? ""}`} aria-label="Rules">
      <label>
        <span className="eyebrow">Built for</span>
        <select
          value={rules ? (source?.key ?? OWN_COPY) : AUTHORS_RULES.id}
          onChange={({ target }) => choose(target.value)}
        >
          {own?.rules && <option value={OWN_COPY}>{shownTitle(own.rules.name)} (its own copy)</option>}
          <RuleSetOptions sets={sets} />
        </select>
      </label>
      <WorkshopButton warband={warband} onTie={onReplace} />
      {summary && <p className={`muted ${styles.note ?? ""}`}>{summary}</p>}
      {deepEqual(recosted, warband) && (
        <p role="status" className={`toned ${styles.note ?? ""}`} data-tone="warn">
          These are a ready warband’s fighters, so they now have the Might of its version for these rules.
        </p>
      )}
      <Changes before={DEFAULT_OPTIONS} after={optionsFor(warband)} from="the author’s game" />
      <NewerRules warband={warband} onFollow={onReplace} />
    </section>
  );
}
