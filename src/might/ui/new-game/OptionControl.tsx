import type { ReactNode } from "react";
import type { OptionWords } from "../../../base/words/options";
import styles from "../../../shared/editors/set-up/HouseRules.module.css";
import type { Labelled } from "../../../shared/editors/set-up/RulesFold";
import { OPTION_BOUNDS, optionsOutOfBounds, type NumberOption } from "../../rules/option-bounds";
import type { Options } from "../../rules/options";
import { optionsOf, type OptionsDraft } from "../../store/options-draft";
import { OPTION_WORDS } from "../../words/options";

interface Props {
  readonly option: keyof Options;
  readonly labelled: Labelled;
  readonly draft: OptionsDraft;
  readonly onChange: (draft: OptionsDraft) => void;
}

function isNumber(option: keyof Options): option is NumberOption {
  return option in OPTION_BOUNDS;
}

/** The control follows from the option's type, so that a new option can't be left off the screen. */
export function OptionControl({ option, labelled, draft, onChange }: Props): ReactNode {
  const { values = {}, blank }: OptionWords = OPTION_WORDS[option];
  const value = draft[option];
  const set = (next: string | boolean): void => onChange({ ...draft, [option]: next });
  if (typeof value === "boolean")
    return (
      <input {...labelled} type="checkbox" checked={value} onChange={({ target }) => set(target.checked)} />
    );
  if (typeof value !== "string") return null;
  if (isNumber(option)) {
    return (
      <input
        {...labelled}
        className={styles.number}
        inputMode={OPTION_BOUNDS[option].whole ? "numeric" : "decimal"}
        autoComplete="off"
        placeholder={blank}
        aria-invalid={optionsOutOfBounds(optionsOf(draft)).includes(option)}
        value={value}
        onChange={({ target }) => set(target.value)}
      />
    );
  }
  return (
    <select {...labelled} value={value} onChange={({ target }) => set(target.value)}>
      {Object.entries(values).map(([each, label]) => (
        <option key={each} value={each}>
          {label}
        </option>
      ))}
    </select>
  );
}
