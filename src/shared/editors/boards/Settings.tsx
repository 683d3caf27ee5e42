import type { ReactNode } from "react";
import { GROUNDS, type Ground } from "../../../base/core/scenery";
import { capital } from "../../../base/words/phrase";
import styles from "./Editor.module.css";

interface Props<T> {
  readonly of: T;
  readonly onChange: (next: T, run?: string) => void;
  readonly children: ReactNode;
}

/** The name and ground of a battlefield or a map, and then its editor's own settings. */
export function Settings<T extends { readonly name: string; readonly ground: Ground }>({
  of,
  onChange,
  children,
}: Props<T>): ReactNode {
  return (
    <section className={`panel ${styles.stack ?? ""}`} aria-label="Settings">
      <label className={styles.field}>
        Name
        <input
          value={of.name}
          maxLength={60}
          onChange={({ target }) => onChange({ ...of, name: target.value }, "name")}
        />
      </label>
      <label className={styles.field}>
        Ground
        <select
          value={of.ground}
          onChange={({ target }) => onChange({ ...of, ground: GROUNDS[target.selectedIndex] ?? of.ground })}
        >
          {GROUNDS.map((each) => (
            <option key={each} value={each}>
              {capital(each)}
            </option>
          ))}
        </select>
      </label>
      {children}
    </section>
  );
}
