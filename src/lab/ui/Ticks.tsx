import { useState, type ReactNode } from "react";
import { lookupKey } from "../../base/core/lookup-key";
import styles from "./Lab.module.css";

interface Props<T> {
  readonly label: string;
  readonly offered: readonly T[];
  /** In the order in which they were ticked. */
  readonly chosen: readonly T[];
  readonly nameOf: (value: T) => string;
  readonly keyOf?: (value: T) => string;
  readonly onChange: (chosen: readonly T[]) => void;
}

/** Any number of a list. */
export function Ticks<T>({
  label,
  offered,
  chosen,
  nameOf,
  keyOf = lookupKey,
  onChange,
}: Props<T>): ReactNode {
  // A saved experiment may hold what the library no longer does. Unticking that must not lose it.
  const [seen, setSeen] = useState<readonly T[]>([]);
  const all = new Map([...offered, ...seen, ...chosen].map((value) => [keyOf(value), value]));
  const ticked = new Set(chosen.map(keyOf));

  function tick(value: T, on: boolean): void {
    setSeen([...all.values()]);
    onChange(on ? [...chosen, value] : chosen.filter((each) => keyOf(each) !== keyOf(value)));
  }

  return (
    <div className={styles.ticks} role="group" aria-label={label}>
      {[...all].map(([key, value]) => (
        <label key={key}>
          <input
            type="checkbox"
            checked={ticked.has(key)}
            onChange={({ target }) => tick(value, target.checked)}
          />
          {nameOf(value)}
        </label>
      ))}
    </div>
  );
}
