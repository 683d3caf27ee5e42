import { RotateCw, Undo2 } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useLocation } from "wouter";
import { nextUndo, undo } from "../../base/match/undo";
import { Button } from "../../shared/kit/Button";
import { HomeLink, Message } from "../../shared/kit/Message";
import { saveGame, type AnyMatch } from "../../shared/library/games";
import { unsavedGames } from "../../shared/storage/game-writer";
import { openGame } from "../library/games";
import { DownloadButton } from "./DownloadButton";
import styles from "./Shell.module.css";
import { useGameId } from "./useGameId";

interface Props {
  readonly error: unknown;
  readonly onRetry: () => void;
}

export function CrashScreen({ error, onRetry }: Props): ReactNode {
  const id = useGameId();
  const [location] = useLocation();
  const [match, setMatch] = useState<AnyMatch | null>(null);
  useEffect(() => {
    if (id !== null) void openGame(id).then((opened) => setMatch(opened.ok ? opened.value : null));
  }, [id]);

  // Only a reload fetches a script that failed to load, but it could lose a game that is not stored.
  function reopen(): void {
    if (unsavedGames().length > 0) onRetry();
    else window.location.reload();
  }

  function stepBack(from: AnyMatch): void {
    saveGame(undo(from).record);
    onRetry();
  }

  return (
    <Message
      title="Something went wrong"
      actions={
        <>
          <Button look="primary" onClick={reopen}>
            <RotateCw /> {id === null ? "Try again" : "Reopen the game"}
          </Button>
          {match && nextUndo(match) && (
            <Button onClick={() => stepBack(match)}>
              <Undo2 /> Go back one step
            </Button>
          )}
          {id !== null && <DownloadButton id={id} />}
          {location !== "/" && <HomeLink />}
        </>
      }
    >
      <p>
        {id === null
          ? "This screen ran into a fault. Your saved games are not affected."
          : "The table ran into a fault. Your game is kept up to its last move. If the fault comes back when you reopen it, go back one step."}
      </p>
      <pre className={styles.cause}>{String(error)}</pre>
    </Message>
  );
}
