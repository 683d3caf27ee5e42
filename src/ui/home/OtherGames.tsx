import type { ReactNode } from "react";
import { Link } from "wouter";
import { stateOf } from "../../match/match";
import type { ListedGame } from "../../store/games";
import { Button } from "../kit/Button";
import { Words } from "../kit/Words";
import styles from "./OtherGames.module.css";
import { scoreLine, standingLine } from "./summary";

interface Props {
  readonly games: readonly ListedGame[];
  /** Null when all are shown. */
  readonly onMore: (() => void) | null;
}

const WHEN = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
});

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
        {games.map(({ id, savedAt, match }) => (
          <li key={id}>
            <Link href={`/game/${id}`}>
              <span>
                {match.ok ? <Words phrase={scoreLine(stateOf(match.value))} /> : "A game that won’t open"}
              </span>
              <span className={styles.when}>{WHEN.format(savedAt)}</span>
              <span className={styles.standing}>
                {match.ok ? <Words phrase={standingLine(stateOf(match.value))} /> : match.refusal.message}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
