import { useId, type ReactNode } from "react";
import styles from "./Lab.module.css";

interface Props<T extends string> {
  readonly label: string;
  readonly names: Readonly<Partial<Record<T, string>>>;
  readonly value: T;
  readonly onChoose: (value: T) => void;
}

/** One of a few, all in view. */
export function Switch<T extends string>({ label, names, value, onChoose }: Props<T>): ReactNode {
  const group = useId();
  return (
    <div className={styles.switch} role="radiogroup" aria-label={label}>
      {(Object.keys(names) as T[]).map((each) => (
        <label key={each}>
          <input type="radio" name={group} checked={each === value} onChange={() => onChoose(each)} />
          {names[each]}
        </label>
      ))}
    </div>
  );
}

/** One of many, in a list. */
export function Select<T extends string>({ label, names, value, onChoose }: Props<T>): ReactNode {
  return (
    <label className={styles.field}>
      <span className="eyebrow">{label}</span>
      <select value={value} onChange={({ target }) => onChoose(target.value as T)}>
        {(Object.keys(names) as T[]).map((each) => (
          <option key={each} value={each}>
            {names[each]}
          </option>
        ))}
      </select>
    </label>
  );
}
