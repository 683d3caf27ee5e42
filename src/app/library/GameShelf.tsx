import { Eye, History, Play, Plus } from "lucide-react";
import { useEffect, useMemo, useState, type ReactNode } from "react";
import { Link } from "wouter";
import { count } from "../../base/words/numbers";
import { buttonClass } from "../../shared/kit/Button";
import { InSight } from "../../shared/kit/InSight";
import { inColours } from "../../shared/kit/side-colours";
import { Words } from "../../shared/kit/Words";
import { Card, DeleteTool, ExportTool, RenameTool, Shelf } from "../../shared/library/Card";
import styles from "../../shared/library/Library.module.css";
import { onPage, pageWithin } from "../../shared/library/pages";
import type { Summariser } from "../../shared/library/summary";
import { useUnread } from "../../shared/storage/status";
import type { PlayableSummary } from "../../shared/storage/summaries";
import { GAMES } from "../games";
import { deleteGame, renameGame, useGameChanges } from "./game-list";
import { downloadSaved, loadSummariser } from "./games";
import { followIndex, listed, type ListedGame } from "./listing";
import { when } from "./when";

// The unbreakable space keeps it to two lines where tabs are narrow.
export const GAME_SHELVES = { unfinished: "Games in\u00a0progress", finished: "Finished games" };

interface Page {
  readonly games: readonly ListedGame[];
  readonly total: number;
  readonly waiting: number;
}

/** Null until it has been read. Games that won't open are shelved with those in progress. */
function usePage(finished: boolean, page: number): Page | null {
  const changes = useGameChanges();
  const [shown, setShown] = useState<Page | null>(null);
  useEffect(() => {
    const reading = new AbortController();
    void followIndex(async ({ games: all, waiting }) => {
      const shelved = all.filter(({ stage }) => (stage === "finished") === finished);
      const total = shelved.length;
      const games = await listed(onPage(shelved, page));
      if (!reading.signal.aborted) setShown({ games, total, waiting });
    }, reading.signal);
    return () => reading.abort();
  }, [finished, page, changes]);
  return shown;
}

export function GameShelf({ finished }: { readonly finished: boolean }): ReactNode {
  const [page, onTurn] = useState(0);
  const shown = usePage(finished, page);
  const unread = useUnread("games");
  const total = shown?.total ?? 0;
  const waiting = shown?.waiting ?? 0;
  const none = finished ? "No game has been finished yet." : "No game is in progress.";
  return (
    <Shelf
      title={finished ? GAME_SHELVES.finished : GAME_SHELVES.unfinished}
      empty={
        unread
          ? "Your saved games could not be read."
          : shown && waiting === 0
            ? none
            : "Looking for saved games…"
      }
      // The page that was asked for, so that a press made while it is being read still counts.
      paging={{ page: pageWithin(page, total), total, onTurn }}
      actions={
        <>
          {waiting > 0 && !unread && (
            <span className="muted">{count(waiting, "older game")} still to be listed…</span>
          )}
          {!finished && (
            <Link href={GAMES[0].menu.setUpPath} className={buttonClass("primary")}>
              <Plus /> New game
            </Link>
          )}
        </>
      }
    >
      {(shown?.games ?? []).map((game) => (
        <GameCard key={game.id} game={game} />
      ))}
    </Shelf>
  );
}

function BoardPicture({ summary }: { readonly summary: PlayableSummary }): ReactNode {
  const { game } = summary;
  const [summariser, setSummariser] = useState<Summariser | null>(null);
  useEffect(() => void loadSummariser({ game }).then(setSummariser), [game]);
  // Every listing brings a new copy of the same board, which need not be painted again.
  const [board] = useState(summary.board);
  return useMemo(() => summariser?.picture(board), [summariser, board]);
}

function GameCard({ game }: { readonly game: ListedGame }): ReactNode {
  const { id, summary, savedAt } = game;
  const opens = summary.stage !== "refused";
  const name = game.name ?? (opens ? summary.title : "A game that won’t open");
  return (
    <Card
      name={name}
      href={`/game/${id}`}
      badge={!opens && "Won’t open"}
      picture={
        opens && (
          <InSight>
            <BoardPicture summary={summary} />
          </InSight>
        )
      }
      actions={
        <>
          {opens && (
            <Link href={`/game/${id}`} className={buttonClass()}>
              {summary.stage === "finished" ? (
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
          {opens && (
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
      {opens ? (
        <div style={inColours(summary.colours)}>
          <p>
            <Words phrase={summary.score} />
          </p>
          <p>
            <Words phrase={summary.standing} />
          </p>
        </div>
      ) : (
        <p>{summary.message}</p>
      )}
      <p className="muted">{when(savedAt)}</p>
    </Card>
  );
}
