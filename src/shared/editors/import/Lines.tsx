import type { KeyboardEvent, ReactNode } from "react";
import { Pager } from "../../library/Pager";
import { LineRow, type EntryKind } from "./LineRow";
import styles from "./Lines.module.css";
import type { Reviewed } from "./review";

/** A source may have thousands, which would make typing slow. */
export const LINES_A_PAGE = 100;

export interface View {
  readonly page: number;
  /** The index of the line whose form is open. */
  readonly open: number | null;
}

interface Props<Entry> {
  readonly kind: EntryKind<Entry>;
  readonly lines: readonly Reviewed<Entry>[];
  readonly view: View;
  readonly onView: (view: View) => void;
  readonly onCorrect: (index: number, entries: readonly Entry[] | null) => void;
}

function step(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
  const openers = [...event.currentTarget.querySelectorAll<HTMLElement>("[data-line]")];
  const at = openers.findIndex((opener) => opener === event.target);
  if (at < 0) return;
  event.preventDefault();
  openers[at + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
}

export function Lines<Entry>({ kind, lines, view, onView, onCorrect }: Props<Entry>): ReactNode {
  const page = Math.min(view.page, Math.ceil(lines.length / LINES_A_PAGE) - 1);
  const first = page * LINES_A_PAGE;
  return (
    <>
      <Pager
        page={page}
        size={LINES_A_PAGE}
        total={lines.length}
        onTurn={(to) => onView({ page: to, open: null })}
      />
      <ol className={styles.lines} aria-label="Lines" onKeyDown={step}>
        {lines.slice(first, first + LINES_A_PAGE).map((reviewed, place) => (
          <LineRow
            key={first + place}
            kind={kind}
            reviewed={reviewed}
            isOpen={view.open === first + place}
            onOpen={(open) => onView({ page, open: open ? first + place : null })}
            onCorrect={(entries) => onCorrect(first + place, entries)}
          />
        ))}
      </ol>
    </>
  );
}
