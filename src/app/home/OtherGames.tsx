import type { ReactNode } from "react";
import { Link } from "wouter";
import { shownTitle } from "../../base/words/shown-name";
import { Button } from "../../shared/kit/Button";
import { REPEATS } from "../../shared/kit/presses";
import { inColours } from "../../shared/kit/side-colours";
import { Words } from "../../shared/kit/Words";
import type { ListedGame } from "../library/listing";
import { when } from "../library/when";
import styles from "./OtherGames.module.css";

interface Props {
  readonly games: readonly ListedGame[];
  /** Null when all are shown. */
  readonly onMore: (() => void) | null;
}

export function OtherGames({ games, onMore }: Props): ReactNode {
  return (
    <section className={styles.games} aria-label="Other saved games">
      <header>
        <h2 className="eyebrow">Other saved games</h2>
        {onMore && (
          <Button look="quiet" onClick={onMore} {...REPEATS}>
            Show more
          </Button>
        )}
      </header>
      <ul>
        {games.map(({ id, savedAt, name, summary }) => (
          <li key={id} style={summary.stage !== "refused" ? inColours(summary.colours) : undefined}>
            <Link href={`/game/${id}`}>
              <span className={styles.score}>
                {name !== null && `${shownTitle(name)}: `}
                {summary.stage !== "refused" ? <Words phrase={summary.score} /> : "A game that won’t open"}
              </span>
              <span className={styles.standing}>
                {summary.stage !== "refused" ? <Words phrase={summary.standing} /> : summary.message}
              </span>
              <span className={styles.when}>{when(savedAt)}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
