import type { ComponentProps, ReactNode } from "react";
import { plain } from "../../../base/words/phrase";
import type { OptionWords } from "../../../base/words/options";
import styles from "../../../shared/editors/set-up/HouseRules.module.css";
import { OptionCard } from "../../../shared/editors/set-up/RulesFold";
import { OPTION_BOUNDS, optionProblems, type Bounds, type NumberOption } from "../../rules/option-bounds";
import type { Options } from "../../rules/options";
import { doubtIn, optionsOf, withMissions, type OptionsDraft } from "../../store/options-draft";
import { OPTION_WORDS } from "../../words/options";
import { optionProblem } from "../../words/set-up-refusals";

/** The options that take one field each. */
export type PlainOption = Exclude<keyof Options, "classes" | "needs">;

export function isPlain(option: keyof Options): option is PlainOption {
  return option !== "classes" && option !== "needs";
}

function isNumber(option: keyof Options): option is NumberOption {
  return option in OPTION_BOUNDS;
}

interface NumberProps extends ComponentProps<"input"> {
  readonly bounds: Bounds;
  readonly onText: (text: string) => void;
}

export function NumberField({ bounds, onText, ...rest }: NumberProps): ReactNode {
  return (
    <input
      className={styles.number}
      inputMode={bounds.whole ? "numeric" : "decimal"}
      autoComplete="off"
      onChange={({ target }) => onText(target.value)}
      {...rest}
    />
  );
}

function problemAt(option: PlainOption, draft: OptionsDraft): string | undefined {
  const problem = optionProblems(optionsOf(draft)).find(
    (each) => each.option === option || (each.code === "even-mirrored" && option === "shrineCount"),
  );
  const [doubt] = isNumber(option) ? doubtIn(draft[option], OPTION_BOUNDS[option]) : [];
  return problem && (doubt ?? plain(optionProblem(problem).phrase));
}

interface Props {
  readonly option: PlainOption;
  readonly draft: OptionsDraft;
  readonly changed: boolean;
  /** `typing` tells a keystroke from a whole choice. */
  readonly onChange: (draft: OptionsDraft, typing: boolean) => void;
}

/** The control follows from the option's type. */
export function OptionField({ option, draft, changed, onChange }: Props): ReactNode {
  const words: OptionWords = OPTION_WORDS[option];
  const value = draft[option];
  const problem = problemAt(option, draft);

  function set(next: string | boolean): void {
    const typed = { ...draft, [option]: next };
    onChange(option === "missions" ? withMissions(draft, typed.missions) : typed, isNumber(option));
  }

  return (
    <OptionCard words={words} changed={changed} problem={problem}>
      {(labelled) => {
        const tied = { ...labelled, "aria-invalid": problem !== undefined };
        if (typeof value === "boolean")
          return (
            <input {...tied} type="checkbox" checked={value} onChange={({ target }) => set(target.checked)} />
          );
        if (isNumber(option))
          return (
            <NumberField
              {...tied}
              bounds={OPTION_BOUNDS[option]}
              placeholder={words.blank}
              value={value}
              onText={set}
            />
          );
        return (
          <select {...tied} value={value} onChange={({ target }) => set(target.value)}>
            {Object.entries(words.values ?? {}).map(([each, label]) => (
              <option key={each} value={each}>
                {label}
              </option>
            ))}
          </select>
        );
      }}
    </OptionCard>
  );
}
