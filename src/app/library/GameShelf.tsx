import { Eye, History, Play, Plus } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { Link } from "wouter";
import { buttonClass } from "../../shared/kit/Button";
import { InSight } from "../../shared/kit/InSight";
import { inColours } from "../../shared/kit/side-colours";
import { Words } from "../../shared/kit/Words";
import { Card, DeleteTool, ExportTool, RenameTool, Shelf } from "../../shared/library/Card";
import { titleOf } from "../../shared/library/games";
import styles from "../../shared/library/Library.module.css";
import { GAMES } from "../games";
import { deleteGame, refreshGames, renameGame, useGameList } from "./game-list";
import { downloadSaved } from "./games";
import { summarised, when, type ShownGame } from "./summaries";

// The unbreakable space keeps it to two lines where tabs are narrow.
export const GAME_SHELVES = { unfinished: "Games in\u00a0progress", finished: "Finished games" };

function isFinished({ summary }: ShownGame): boolean {
  return summary.ok && summary.value.over;
}

/** Null until they have been read. */
function useShownGames(): readonly ShownGame[] | null {
  const { games } = useGameList();
  const [shown, setShown] = useState<readonly ShownGame[] | null>(null);
  useEffect(() => void refreshGames(), []);
  useEffect(() => {
    let wanted = true;
    if (games) {
      void summarised(games).then((next) => {
        if (wanted) setShown(next);
      });
    }
    return () => {
      wanted = false;
    };
  }, [games]);
  return shown;
}

export function GameShelf({ finished }: { readonly finished: boolean }): ReactNode {
  const games = useShownGames();
  const none = finished ? "No game has been finished yet." : "No game is in progress.";
  return (
    <Shelf
      title={finished ? GAME_SHELVES.finished : GAME_SHELVES.unfinished}
      empty={games ? none : "Looking for saved games…"}
      actions={
        !finished && (
          <Link href={GAMES[0].menu.setUpPath} className={buttonClass("primary")}>
            <Plus /> New game
          </Link>
        )
      }
    >
      {(games ?? [])
        .filter((game) => isFinished(game) === finished)
        .map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
    </Shelf>
  );
}

function GameCard({ game }: { readonly game: ShownGame }): ReactNode {
  const { id, match, summary, savedAt } = game;
  const name = game.name ?? (match.ok ? titleOf(match.value) : "A game that won’t open");
  return (
    <Card
      name={name}
      href={`/game/${id}`}
      badge={!summary.ok && "Won’t open"}
      picture={summary.ok && <InSight>{summary.value.picture}</InSight>}
      actions={
        <>
          {summary.ok && (
            <Link href={`/game/${id}`} className={buttonClass()}>
              {isFinished(game) ? (
                <>
                  <Eye /> Open
                </>
              ) : (
                <>
                  <Play /> Continue
                </>
              )}
            </Link>
          )}
          {summary.ok && (
            <Link href={`/replay/${id}`} className={buttonClass("quiet")}>
              <History /> Replay
            </Link>
          )}
          <span className={styles.tools}>
            <ExportTool onClick={() => void downloadSaved(id)} />
            <RenameTool name={name} onRename={(next) => void renameGame(game, next)} />
            <DeleteTool onClick={() => void deleteGame(game, name)} />
          </span>
        </>
      }
    >
      {summary.ok ? (
        <div style={inColours(summary.value.colours)}>
          <p>
            <Words phrase={summary.value.score} />
          </p>
          <p>
            <Words phrase={summary.value.standing} />
          </p>
        </div>
      ) : (
        <p>{summary.refusal.message}</p>
      )}
      <p className="muted">{when(savedAt)}</p>
    </Card>
  );
}
