import { useId, type ReactNode } from "react";
import { RuleLink } from "../../../shared/reference/RuleLink";
import { MISSION_OPTIONS, type Options } from "../../rules/options";
import { withMissions, type OptionsDraft } from "../../store/options-draft";
import { OPTION_WORDS } from "../../words/options";
import styles from "./MissionsChoice.module.css";

interface Props {
  readonly draft: OptionsDraft;
  /** The set-up is being done for the players. */
  readonly dealt: boolean;
  readonly onChange: (draft: OptionsDraft) => void;
}

const DEALT = "As the board is set up for you, two missions are dealt to each side at random";

const ABOUT: Readonly<Record<Options["missions"], { readonly picked: string; readonly dealt?: string }>> = {
  none: { picked: "Fate and kills decide the winner." },
  competitive: {
    picked: "Each of you picks two missions while the other looks away.",
    dealt: `${DEALT}, in secret.`,
  },
  themed: { picked: "Agree from one to six missions a side, in the open.", dealt: `${DEALT}, in the open.` },
};

export function MissionsChoice({ draft, dealt, onChange }: Props): ReactNode {
  const id = useId();
  const { label, values, rule } = OPTION_WORDS.missions;
  const about = ABOUT[draft.missions];
  return (
    <div className={styles.missions} role="radiogroup" aria-labelledby={id} aria-describedby={`${id}-about`}>
      <h2 id={id} className="name">
        {label}
      </h2>
      {MISSION_OPTIONS.map((each) => (
        <label key={each}>
          <input
            type="radio"
            name={id}
            checked={draft.missions === each}
            onChange={() => onChange(withMissions(draft, each))}
          />
          {values[each]}
        </label>
      ))}
      <p className="muted">
        <span id={`${id}-about`} aria-live="polite">
          {dealt && about.dealt ? about.dealt : about.picked}
          {draft.missions !== "none" && draft.rounds.trim() !== "" && ` Rounds: ${draft.rounds}.`}
        </span>{" "}
        <RuleLink rule={draft.missions === "none" ? "M34" : rule} />
      </p>
    </div>
  );
}
