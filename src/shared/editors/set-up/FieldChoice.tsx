import type { ReactNode } from "react";
import type { Ref } from "../../library/refs";
import styles from "./FieldChoice.module.css";
import { ItemChoice } from "./ItemChoice";
import type { Choice } from "./useChoice";

interface Props<T> {
  readonly title: string;
  readonly choice: Choice<T>;
  readonly onChoose: (ref: Ref<T>) => void;
  readonly picture: ReactNode;
  /** Stands beside the list. */
  readonly children: ReactNode;
}

/** The choice of what to fight over: a battlefield or a map. */
export function FieldChoice<T>({ title, choice, onChoose, picture, children }: Props<T>): ReactNode {
  return (
    <section className={`panel ${styles.choice ?? ""}`}>
      <h2 className="name">{title}</h2>
      <div className={styles.pick}>
        <ItemChoice aria-label={title} choice={choice} onChoose={onChoose} />
        {children}
      </div>
      <div className={styles.map}>
        <div>{picture}</div>
      </div>
      <p className="muted">{choice.chosen.summary}</p>
    </section>
  );
}
