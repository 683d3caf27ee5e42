import { useState, type ReactNode } from "react";
import { typedWhole } from "../../../base/words/typed-number";
import styles from "../../../shared/editors/set-up/HouseRules.module.css";
import { OptionCard, RulesFold, type Labelled } from "../../../shared/editors/set-up/RulesFold";
import { DEFAULT_OPTIONS, optionsOutOfBounds, type Options } from "../../rules/options";
import { OPTION_WORDS } from "../../words/options";

interface Props {
  readonly options: Options;
  readonly onChange: (options: Options) => void;
}

const OPTIONS = Object.keys(DEFAULT_OPTIONS) as (keyof Options)[];

export function GridRules({ options, onChange }: Props): ReactNode {
  const [typed, setTyped] = useState<Partial<Record<keyof Options, string>>>({});
  const changed = OPTIONS.filter((option) => options[option] !== DEFAULT_OPTIONS[option]);

  function control(option: keyof Options, labelled: Labelled): ReactNode {
    const value = options[option];
    if (typeof value === "boolean")
      return (
        <input
          {...labelled}
          type="checkbox"
          checked={value}
          onChange={({ target }) => onChange({ ...options, [option]: target.checked })}
        />
      );
    return (
      <input
        {...labelled}
        className={styles.number}
        inputMode="numeric"
        autoComplete="off"
        aria-invalid={optionsOutOfBounds(options).some((each) => each === option)}
        value={typed[option] ?? (Number.isNaN(value) ? "" : value)}
        onChange={({ target }) => {
          setTyped({ ...typed, [option]: target.value });
          const number = typedWhole(target.value);
          // Whatever is not a number is left for the engine to refuse.
          onChange({ ...options, [option]: number.ok ? number.value : NaN });
        }}
      />
    );
  }

  return (
    <RulesFold changed={changed.map((option) => OPTION_WORDS[option].label)} authors>
      {OPTIONS.map((option) => (
        <OptionCard key={option} words={OPTION_WORDS[option]} changed={changed.includes(option)}>
          {(labelled) => control(option, labelled)}
        </OptionCard>
      ))}
    </RulesFold>
  );
}
