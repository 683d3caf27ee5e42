import type { ComponentProps, ReactNode } from "react";
import { must } from "../../../base/core/result";
import { WholeNumber } from "../../../shared/kit/WholeNumber";
import styles from "./Calculator.module.css";

interface PickProps<T> {
  readonly label: string;
  readonly value: T;
  readonly choices: readonly (readonly [value: NoInfer<T>, name: string])[];
  readonly onChange: (value: NoInfer<T>) => void;
}

export function Pick<T>({ label, value, choices, onChange }: PickProps<T>): ReactNode {
  return (
    <label className={styles.field}>
      <span className="eyebrow">{label}</span>
      <select
        value={choices.findIndex(([each]) => each === value)}
        onChange={({ target }) => onChange(must(choices[target.selectedIndex], "choice")[0])}
      >
        {choices.map(([, name], index) => (
          <option key={index} value={index}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Amount(props: ComponentProps<typeof WholeNumber>): ReactNode {
  return (
    <div className={styles.field}>
      <span className="eyebrow" aria-hidden>
        {props.label}
      </span>
      <WholeNumber {...props} />
    </div>
  );
}

interface TickProps {
  readonly label: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

export function Tick({ label, on, onChange }: TickProps): ReactNode {
  return (
    <label className={styles.tick}>
      <input type="checkbox" checked={on} onChange={({ target }) => onChange(target.checked)} /> {label}
    </label>
  );
}
