import type { ReactNode } from "react";
import { Link } from "wouter";
import { Button } from "../../shared/kit/Button";
import { inColours } from "../../shared/kit/side-colours";
import { Words } from "../../shared/kit/Words";
import { when, type ShownGame } from "../library/summaries";
import styles from "./OtherGames.module.css";

interface Props {
  readonly games: readonly ShownGame[];
  /** Null when all are shown. */
  readonly onMore: (() => void) | null;
}

export function OtherGames({ games, onMore }: Props): ReactNode {
  return (
    <section className={styles.games} aria-label="Other saved games">
      <header>
        <h2 className="eyebrow">Other saved games</h2>
        {onMore && (
          <Button look="quiet" onClick={onMore}>
            Show more
          </Button>
        )}
      </header>
      <ul>
        {games.map(({ id, savedAt, name, summary }) => (
          <li key={id} style={summary.ok ? inColours(summary.value.colours) : undefined}>
            <Link href={`/game/${id}`}>
              <span className={styles.score}>
                {name !== null && `${name}: `}
                {summary.ok ? <Words phrase={summary.value.score} /> : "A game that won’t open"}
              </span>
              <span className={styles.standing}>
                {summary.ok ? <Words phrase={summary.value.standing} /> : summary.refusal.message}
              </span>
              <span className={styles.when}>{when(savedAt)}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
