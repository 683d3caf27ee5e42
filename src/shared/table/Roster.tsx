import { Check, ChevronDown, Shield, Skull } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import type { Side } from "../../base/core/side";
import { useArrangement } from "./arrangement";
import styles from "./Roster.module.css";

interface RosterProps {
  readonly side: Side;
  readonly name: string;
  readonly facts: ReactNode;
  readonly score: string;
  readonly toPlay: boolean;
  readonly children: ReactNode;
}

/** Where there is no column for it, it folds to its heading, and opens over its neighbours. */
export function Roster({ side, name, facts, score, toPlay, children }: RosterProps): ReactNode {
  const folded = useArrangement() !== "wide";
  const [open, setOpen] = useState(false);
  const fold = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!open) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    function closeUnlessInside({ target }: Event): void {
      if (!(target instanceof Node && fold.current?.closest("section")?.contains(target))) setOpen(false);
    }
    document.addEventListener("pointerdown", closeUnlessInside, { signal });
    document.addEventListener("focusin", closeUnlessInside, { signal });
    document.addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false), { signal });
    return () => listening.abort();
  }, [open]);
  return (
    <section
      className={styles.roster}
      data-folded={folded}
      data-tone={side}
      data-to-play={toPlay}
      data-testid={`roster-${side}`}
    >
      <header>
        <h2 className="name">
          <i data-side={side} />
          {name}
        </h2>
        <p>{facts}</p>
        <strong data-purse={`score-${side}`}>{score}</strong>
        {folded && (
          <button
            ref={fold}
            type="button"
            className={styles.fold}
            aria-label={`Fighters of ${name}`}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            <ChevronDown size="1.1rem" />
          </button>
        )}
      </header>
      {(open || !folded) && <ul onClick={() => setOpen(false)}>{children}</ul>}
    </section>
  );
}

interface RowProps {
  readonly icon: ReactNode;
  readonly name: string;
  readonly kind: string;
  readonly value: number;
  readonly most: number;
  readonly status: "waiting" | "ready" | "active" | "spent" | "killed";
  readonly defending: boolean;
  readonly selected: boolean;
  /** Everything about it in words, for a screen reader. */
  readonly account: string;
  readonly onSelect: () => void;
  readonly onHover: (over: boolean) => void;
}

export function RosterRow(row: RowProps): ReactNode {
  const { icon, name, kind, value, most, status, defending, selected, account, onSelect, onHover } = row;
  return (
    <li>
      <button
        type="button"
        className={styles.row}
        data-status={status}
        aria-pressed={selected}
        aria-label={account}
        onClick={onSelect}
        onPointerEnter={({ pointerType }) => onHover(pointerType === "mouse")}
        onPointerLeave={() => onHover(false)}
      >
        <span className={styles.icon}>{status === "killed" ? <Skull /> : icon}</span>
        <span className={styles.who}>
          <b>{name}</b> {!name.startsWith(kind) && <small>{kind}</small>}
        </span>
        <span className={styles.bar}>
          <span style={{ width: `${(100 * value) / most}%` }} />
        </span>
        <b className={styles.value}>{status === "killed" ? "–" : value}</b>
        <span className={styles.status}>{defending ? <Shield /> : status === "spent" && <Check />}</span>
      </button>
    </li>
  );
}
