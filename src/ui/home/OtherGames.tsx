import type { ReactNode } from "react";
import { Link } from "wouter";
import type { ListedGame } from "../../store/games";
import { Button } from "../kit/Button";
import { inColours } from "../kit/side-colours";
import { Words } from "../kit/Words";
import styles from "./OtherGames.module.css";
import { scoreLine, standingLine, tableView, when } from "./summary";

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
          <Button look="quiet" onClick={onMore}>
            Show more
          </Button>
        )}
      </header>
      <ul>
        {games.map(({ id, savedAt, name, match }) => (
          <li key={id} style={match.ok ? inColours(tableView(match.value).colours) : undefined}>
            <Link href={`/game/${id}`}>
              <span>
                {name !== null && `${name}: `}
                {match.ok ? <Words phrase={scoreLine(tableView(match.value))} /> : "A game that won’t open"}
              </span>
              <span className={styles.when}>{when(savedAt)}</span>
              <span className={styles.standing}>
                {match.ok ? <Words phrase={standingLine(tableView(match.value))} /> : match.refusal.message}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
