import { Undo2, X } from "lucide-react";
import type { ReactNode } from "react";
import { quoted } from "../../base/files/problem";
import { Button } from "../../shared/kit/Button";
import { undoDeletion, useStorageStatus } from "../../shared/storage/status";
import styles from "./Shell.module.css";
import { useGameId } from "./useGameId";

/** Stays until it is answered. It waits out a game, where it would cover the table and be taken for its Undo. */
export function UndoNotice(): ReactNode {
  const deleted = useStorageStatus((status) => status.deleted);
  const playing = useGameId() !== null;
  const latest = deleted.at(-1);
  if (!latest || playing) return null;
  return (
    <div role="status" className={styles.undo}>
      <p>
        Deleted {quoted(latest.name)}
        {deleted.length > 1 && <span className="muted"> and {deleted.length - 1} more</span>}
      </p>
      <Button look="primary" onClick={undoDeletion}>
        <Undo2 /> Undo
      </Button>
      <Button look="quiet" aria-label="Dismiss" onClick={() => useStorageStatus.setState({ deleted: [] })}>
        <X />
      </Button>
    </div>
  );
}
