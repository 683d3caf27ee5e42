import { ChevronRight } from "lucide-react";
import { useId, type ReactNode } from "react";
import {
  FURY_OPTIONS,
  OPTION_BOUNDS,
  optionsOutOfBounds,
  type NumberOption,
  type Options,
} from "../../rules/might/options";
import { OPTION_WORDS } from "../../words/might/options";
import { Button } from "../kit/Button";
import { RuleLink } from "../rules/RuleLink";
import { changedOptions, DEFAULT_DRAFT, optionsOf, type OptionsDraft } from "./draft";
import styles from "./HouseRules.module.css";

interface Props {
  readonly draft: OptionsDraft;
  readonly onChange: (draft: OptionsDraft) => void;
}

interface Labelled {
  readonly id: string;
  readonly "aria-describedby": string;
}

export function HouseRules({ draft, onChange }: Props): ReactNode {
  const prefix = useId();
  const options = optionsOf(draft);
  const changed = changedOptions(options);

  const number = (option: NumberOption, labelled: Labelled, placeholder?: string): ReactNode => (
    <input
      {...labelled}
      className={styles.number}
      inputMode={OPTION_BOUNDS[option].whole ? "numeric" : "decimal"}
      autoComplete="off"
      placeholder={placeholder}
      aria-invalid={optionsOutOfBounds(options).includes(option)}
      value={draft[option]}
      onChange={({ target }) => onChange({ ...draft, [option]: target.value })}
    />
  );
  const tick = (option: "moveAfterAttack" | "criticals", labelled: Labelled): ReactNode => (
    <input
      {...labelled}
      type="checkbox"
      checked={draft[option]}
      onChange={({ target }) => onChange({ ...draft, [option]: target.checked })}
    />
  );
  // A record of them all, so that a new option can't be left off the screen.
  const controls: Record<keyof Options, (labelled: Labelled) => ReactNode> = {
    points: (labelled) => number("points", labelled),
    startingFate: (labelled) => number("startingFate", labelled),
    rounds: (labelled) => number("rounds", labelled),
    range: (labelled) => number("range", labelled, "No limit"),
    fury: (labelled) => (
      <select
        {...labelled}
        value={draft.fury}
        onChange={({ target }) =>
          onChange({ ...draft, fury: FURY_OPTIONS[target.selectedIndex] ?? draft.fury })
        }
      >
        {FURY_OPTIONS.map((fury) => (
          <option key={fury} value={fury}>
            {OPTION_WORDS.fury.values[fury]}
          </option>
        ))}
      </select>
    ),
    moveAfterAttack: (labelled) => tick("moveAfterAttack", labelled),
    criticals: (labelled) => tick("criticals", labelled),
  };

  return (
    <details className={styles.rules}>
      <summary>
        <ChevronRight />
        <span className="name">House rules</span>
        {changed.length === 0 ? (
          <span className="muted">None: this is the author’s game</span>
        ) : (
          <span className="toned" data-tone="warn">
            Changed: {changed.map((option) => OPTION_WORDS[option].label).join(", ")}
          </span>
        )}
      </summary>
      <div className={styles.options}>
        {(Object.keys(controls) as (keyof Options)[]).map((option) => {
          const { label, explanation, rule } = OPTION_WORDS[option];
          const id = `${prefix}-${option}`;
          return (
            <div key={option} className={styles.option} data-changed={changed.includes(option)}>
              <label htmlFor={id}>{label}</label>
              {controls[option]({ id, "aria-describedby": `${id}-about` })}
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
        <Button className={styles.reset} onClick={() => onChange(DEFAULT_DRAFT)}>
          Use the author’s rules
        </Button>
      </div>
    </details>
  );
}
