import type { ReactNode } from "react";
import { ChoiceList } from "./ChoiceList";
import type { Choices } from "./choices";
import styles from "./FieldChoice.module.css";

interface Props<T> {
  readonly title: string;
  readonly choices: Choices<T>;
  readonly onChoose: (value: T) => void;
  readonly picture: ReactNode;
  /** Stands beside the list. */
  readonly children: ReactNode;
}

/** The choice of what to fight over: a battlefield or a map. */
export function FieldChoice<T extends { readonly name: string }>({
  title,
  choices,
  onChoose,
  picture,
  children,
}: Props<T>): ReactNode {
  return (
    <section className={`panel ${styles.choice ?? ""}`}>
      <h2 className="name">{title}</h2>
      <div className={styles.pick}>
        <ChoiceList aria-label={title} choices={choices} onChoose={onChoose} />
        {children}
      </div>
      <div className={styles.map}>
        <div>{picture}</div>
      </div>
      <p className="muted">{choices.chosen.summary}</p>
    </section>
  );
}
