import { useId, type ReactNode } from "react";
import styles from "./Settings.module.css";

interface Props<Option> {
  readonly label: string;
  readonly options: readonly Option[];
  readonly chosen: Option;
  readonly onChoose: (option: Option) => void;
}

/** One row of the settings. */
export function Choice<Option extends string>({
  label,
  options,
  chosen,
  onChoose,
}: Props<Option>): ReactNode {
  const id = useId();
  return (
    <>
      <span id={id}>{label}</span>
      <div role="radiogroup" aria-labelledby={id} className={styles.options}>
        {options.map((option) => (
          <label key={option}>
            <input type="radio" name={id} checked={option === chosen} onChange={() => onChoose(option)} />
            {option.charAt(0).toUpperCase() + option.slice(1)}
          </label>
        ))}
      </div>
    </>
  );
}
