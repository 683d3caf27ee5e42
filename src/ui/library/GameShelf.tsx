import { Eye, Play } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { Link } from "wouter";
import { downloadKept, type ListedGame } from "../../store/games";
import { deleteGame, refreshGames, renameGame, useGameList } from "../../store/library-games";
import { scoreLine, standingLine, tableView, when } from "../home/summary";
import { buttonClass } from "../kit/Button";
import { inColours } from "../kit/side-colours";
import { Words } from "../kit/Words";
import { Card, DeleteTool, ExportTool, RenameTool, Shelf } from "./Card";
import styles from "./Library.module.css";
import { Picture } from "./Picture";
import { TABS } from "./tabs";

function isFinished({ match }: ListedGame): boolean {
  return match.ok && tableView(match.value).step.kind === "over";
}

export function GameShelf({ finished }: { readonly finished: boolean }): ReactNode {
  const { games } = useGameList();
  useEffect(() => void refreshGames(), []);
  const none = finished ? "No game has been finished yet." : "No game is in progress.";
  return (
    <Shelf title={finished ? TABS.finished : TABS.games} empty={games ? none : "Looking for saved games…"}>
      {(games ?? [])
        .filter((game) => isFinished(game) === finished)
        .map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
    </Shelf>
  );
}

function GameCard({ game }: { readonly game: ListedGame }): ReactNode {
  const { id, match, savedAt } = game;
  const setup = match.ok ? match.value.record.setup : null;
  const name =
    game.name ??
    (setup ? `${setup.warbands.A.name} against ${setup.warbands.B.name}` : "A game that won’t open");
  return (
    <Card
      name={name}
      href={`/game/${id}`}
      badge={!match.ok && "Won’t open"}
      picture={setup && <Picture battlefield={setup.battlefield} />}
      actions={
        <>
          {match.ok && (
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
          <span className={styles.tools}>
            <ExportTool onClick={() => void downloadKept(id)} />
            <RenameTool name={name} onRename={(next) => void renameGame(game, next)} />
            <DeleteTool onClick={() => void deleteGame(game, name)} />
          </span>
        </>
      }
    >
      {match.ok ? (
        <div style={inColours(tableView(match.value).colours)}>
          <p>
            <Words phrase={scoreLine(tableView(match.value))} />
          </p>
          <p>
            <Words phrase={standingLine(tableView(match.value))} />
          </p>
        </div>
      ) : (
        <p>{match.refusal.message}</p>
      )}
      <p className="muted">{when(savedAt)}</p>
    </Card>
  );
}
