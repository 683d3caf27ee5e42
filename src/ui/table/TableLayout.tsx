import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Phrase } from "../../words/phrase";
import { Words } from "../kit/Words";
import styles from "./TableLayout.module.css";

interface Props {
  readonly top: ReactNode;
  readonly rosters: ReactNode;
  readonly board: ReactNode;
  readonly cards: ReactNode;
  readonly log: ReactNode;
}

/** The frame of any game's table. It fills the window, and the page never scrolls. */
export function TableLayout({ top, rosters, board, cards, log }: Props): ReactNode {
  return (
    <div className={styles.table}>
      <header className={styles.top}>
        <h1 className={`name ${styles.title ?? ""}`}>
          <Link href="/">Might &amp; Fate</Link>
        </h1>
        {top}
      </header>
      <aside className={styles.rosters} aria-label="Rosters">
        {rosters}
      </aside>
      <main className={styles.board}>{board}</main>
      <aside className={styles.hand} aria-label="The choice in hand">
        <div className={styles.cards}>{cards}</div>
        {log}
      </aside>
    </div>
  );
}

export function TurnSentence({
  stage,
  phrase,
}: {
  readonly stage: string;
  readonly phrase: Phrase;
}): ReactNode {
  return (
    <p className={styles.sentence} data-testid="turn">
      <strong>{stage}</strong>{" "}
      <span>
        <Words phrase={phrase} />
      </span>
    </p>
  );
}

export function Tools({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.tools}>{children}</div>;
}
