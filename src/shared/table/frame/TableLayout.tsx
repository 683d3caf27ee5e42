import { useEffect, useRef, type CSSProperties, type ReactNode } from "react";
import { Link } from "wouter";
import { plain, withColonsHeld, type Phrase } from "../../../base/words/phrase";
import { useShortcut } from "../../kit/shortcuts";
import { inColours } from "../../kit/side-colours";
import { Words } from "../../kit/Words";
import { useArrangement } from "../arrangement";
import { togglePresenting, usePresenting } from "../presenter";
import type { TableSlots } from "../table-mode";
import styles from "./TableLayout.module.css";

/** Where the cards are too long for their column, it scrolls to each new button that settles them. */
function keepSettlerInSight(column: HTMLElement): () => void {
  let known: Element | null = null;
  const observer = new MutationObserver(() => {
    const settler = column.querySelector("[aria-keyshortcuts=Space]");
    if (settler !== known) settler?.scrollIntoView({ block: "nearest" });
    known = settler;
  });
  observer.observe(column, { childList: true, subtree: true });
  return () => observer.disconnect();
}

export function TableHeader({ children }: { readonly children: ReactNode }): ReactNode {
  useShortcut("P", togglePresenting);
  return (
    <header className={styles.top}>
      <h1 className={`name ${styles.title ?? ""}`}>
        <Link href="/">Might &amp; Fate</Link>
      </h1>
      {children}
    </header>
  );
}

/** The frame of any game's table. It fills the window, and the page never scrolls. */
export function TableLayout({ colours, top, rosters, board, cards, log }: TableSlots): ReactNode {
  const column = useRef<HTMLDivElement>(null);
  useEffect(() => (column.current ? keepSettlerInSight(column.current) : undefined), []);
  return (
    <div
      className={styles.table}
      style={inColours(colours)}
      data-arrangement={useArrangement()}
      data-presenting={usePresenting()}
    >
      <TableHeader>{top}</TableHeader>
      <aside className={styles.rosters} aria-label="Rosters">
        {rosters}
      </aside>
      <main className={styles.board}>{board}</main>
      <aside className={styles.choice} aria-label="The choice in hand">
        <div ref={column} className={styles.cards}>
          {cards}
        </div>
        <div className={styles.log}>{log}</div>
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
  const length = { "--letters": stage.length + plain(phrase).length } as CSSProperties;
  return (
    <p className={styles.sentence} style={length} data-testid="turn">
      <span>
        <strong>{stage}</strong> <Words phrase={withColonsHeld(phrase)} />
      </span>
    </p>
  );
}

export function Tools({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.tools}>{children}</div>;
}
