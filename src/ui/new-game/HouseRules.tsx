import { ChevronRight } from "lucide-react";
import { useId, type ReactNode } from "react";
import type { Options } from "../../rules/might/options";
import { OPTION_WORDS } from "../../words/might/options";
import { RuleLink } from "../rules/RuleLink";
import { changedOptions, MISSION_SETTINGS, optionsOf, type OptionsDraft } from "./draft";
import styles from "./HouseRules.module.css";
import { OptionControl } from "./OptionControl";
import { SavedSets } from "./SavedSets";

interface Props {
  readonly draft: OptionsDraft;
  readonly onChange: (draft: OptionsDraft) => void;
}

export function HouseRules({ draft, onChange }: Props): ReactNode {
  const prefix = useId();
  const changed = changedOptions(optionsOf(draft));
  // Missions have a choice of their own on the screen.
  const shown = (Object.keys(OPTION_WORDS) as (keyof Options)[]).filter(
    (option) => option !== "missions" && (draft.missions !== "none" || !MISSION_SETTINGS.includes(option)),
  );
  return (
    <details className={styles.rules}>
      <summary>
        <ChevronRight />
        <span className="name">House rules</span>
        {changed.length === 0 ? (
          <span className="muted">
            {draft.missions === "none" ? "None: this is the author’s game" : "None"}
          </span>
        ) : (
          <span className="toned" data-tone="warn">
            Changed: {changed.map((option) => OPTION_WORDS[option].label).join(", ")}
          </span>
        )}
      </summary>
      <SavedSets draft={draft} onChange={onChange} />
      <div className={styles.options}>
        {shown.map((option) => {
          const { label, explanation, rule } = OPTION_WORDS[option];
          const id = `${prefix}-${option}`;
          return (
            <div key={option} className={styles.option} data-changed={changed.includes(option)}>
              <label htmlFor={id}>{label}</label>
              <OptionControl option={option} id={id} draft={draft} onChange={onChange} />
              <p>
                <span id={`${id}-about`}>
                  {changed.includes(option) && <strong>Changed. </strong>}
                  {explanation}
                </span>{" "}
                <RuleLink rule={rule} />
              </p>
            </div>
          );
        })}
      </div>
    </details>
  );
}
