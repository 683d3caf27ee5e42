import { useRef, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { inColours } from "../kit/side-colours";
import { useArrangement } from "../table/arrangement";
import { TableHeader } from "../table/frame/TableLayout";
import { usePresenting } from "../table/presenter";
import type { TableSlots } from "../table/table-mode";
import styles from "./ReviewLayout.module.css";

export const MOVES = "Moves";

interface Props {
  readonly table: TableSlots;
  readonly summary: ReactNode;
  readonly timeline: ReactNode;
  /** By their titles. The table's own rosters, cards and log follow, as `MOVES`. */
  readonly pages: Readonly<Record<string, ReactNode>>;
  readonly page: string;
  readonly onPage: (title: string) => void;
  readonly ways: ReactNode;
}

/** The board and the ways on stay in view, and whatever else has no room scrolls between them. */
export function ReviewLayout({ table, summary, timeline, pages, page, onPage, ways }: Props): ReactNode {
  const tabs = useRef<HTMLElement>(null);
  function turnTo(title: string): void {
    flushSync(() => onPage(title));
    tabs.current?.nextElementSibling?.scrollIntoView({ block: "nearest" });
  }
  return (
    <div
      className={styles.frame}
      style={inColours(table.colours)}
      data-arrangement={useArrangement()}
      data-presenting={usePresenting()}
    >
      <TableHeader>{table.top}</TableHeader>
      <main className={styles.board}>{table.board}</main>
      <aside className={styles.column} aria-label="Review">
        <div className={styles.summary}>{summary}</div>
        <section className={`panel ${styles.timeline ?? ""}`} aria-label="Replay" data-controls>
          {timeline}
        </section>
        <nav ref={tabs} className={styles.tabs} aria-label="Parts of the review">
          {[...Object.keys(pages), MOVES].map((title) => (
            <button key={title} type="button" aria-pressed={title === page} onClick={() => turnTo(title)}>
              {title}
            </button>
          ))}
        </nav>
        {page !== MOVES && <div className={styles.page}>{pages[page]}</div>}
        {/* Always mounted, since the log is the table's live region. */}
        <div className={styles.moves} data-open={page === MOVES}>
          <div className={styles.rosters}>{table.rosters}</div>
          <div className={styles.happening}>
            {table.cards}
            <div className={styles.log}>{table.log}</div>
          </div>
        </div>
      </aside>
      <footer className={styles.ways}>{ways}</footer>
    </div>
  );
}
