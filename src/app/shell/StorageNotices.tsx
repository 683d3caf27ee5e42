import { Copy, Download, TriangleAlert } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { useLocation } from "wouter";
import { quoted } from "../../base/files/problem";
import { Button } from "../../shared/kit/Button";
import { Dialog, DialogButtons } from "../../shared/kit/Dialog";
import { useGapWarning } from "../../shared/library/export-warning";
import { ReloadButton } from "../../shared/library/ReloadButton";
import { CAUSES, reportCopy, useStorageStatus, useUnsaved } from "../../shared/storage/status";
import { DownloadButton } from "./DownloadButton";
import styles from "./Shell.module.css";
import { useGameId } from "./useGameId";

function UnreadNotice(): ReactNode {
  const [failure] = useStorageStatus((status) => status.unread).values();
  const unsaved = useUnsaved();
  // The notice of what is unsaved has said it already, and a reload would not help.
  if (!failure || (failure === "forbidden" && unsaved)) return null;
  return (
    <div role="alert" className={[styles.notice, styles.unread].join(" ")} data-tone="warn">
      <TriangleAlert />
      <p>
        <strong>What you have saved could not be read,</strong> so some of it may not be shown.{" "}
        {CAUSES[failure]}.{" "}
        {unsaved ? "Download what is not being saved, then reload." : "Reload to try again."}
      </p>
      <ReloadButton />
    </div>
  );
}

function UnsavedNotice(): ReactNode {
  const playing = useGameId();
  const failures = useStorageStatus((status) => status.failures);
  const id = playing !== null && failures.has(playing) ? playing : [...failures.keys()].at(-1);
  const failure = id === undefined ? undefined : failures.get(id);
  if (id === undefined || !failure) return null;
  return (
    <div role="alert" className={styles.notice} data-tone="warn">
      <TriangleAlert />
      <p>
        <strong>{id === playing ? "This game" : "A game"} is not being saved.</strong> {CAUSES[failure]}. You
        can play on, but download the game before you close the page.
      </p>
      <DownloadButton id={id} />
    </div>
  );
}

function CopyNotice(): ReactNode {
  const playing = useGameId();
  const [, navigate] = useLocation();
  const copied = useStorageStatus((status) => status.copied);
  useEffect(() => {
    if (!copied) return;
    if (copied.from === playing) navigate(`/game/${copied.to}`, { replace: true });
    // Once the player has left the copy, the original must open as itself again.
    else if (copied.to !== playing) reportCopy(null);
  }, [copied, playing, navigate]);
  if (!copied) return null;
  return (
    <div role="alert" className={styles.notice} data-tone="fate">
      <Copy />
      <p>
        <strong>This game moved on in another tab,</strong> so you are now playing a copy. Both are on the
        home screen.
      </p>
      <Button onClick={() => reportCopy(null)}>Dismiss</Button>
    </div>
  );
}

function BackupButton(): ReactNode {
  return (
    <Button onClick={() => void import("../library/backup").then(({ downloadBackup }) => downloadBackup())}>
      <Download /> Download a backup
    </Button>
  );
}

function ClearedNotice(): ReactNode {
  const cleared = useStorageStatus((status) => status.cleared);
  if (!cleared) return null;
  return (
    <div role="alert" className={styles.notice} data-tone="warn">
      <TriangleAlert />
      <p>
        <strong>This browser has cleared or closed its storage.</strong> What this page shows may no longer be
        saved. A backup made now keeps the warbands and other items that it still has.
      </p>
      <BackupButton />
      <Button onClick={() => useStorageStatus.setState({ cleared: false })}>Dismiss</Button>
    </div>
  );
}

function UnshelvedNotice(): ReactNode {
  const failure = useStorageStatus((status) => status.shelfFailure);
  if (!failure) return null;
  return (
    <div role="alert" className={styles.notice} data-tone="warn">
      <TriangleAlert />
      <p>
        <strong>Your library is not being saved.</strong> {CAUSES[failure]}. You can carry on, but download a
        backup before you close the page.
      </p>
      <BackupButton />
    </div>
  );
}

function SetAsideNotice(): ReactNode {
  const name = useStorageStatus((status) => status.setAside);
  if (name === null) return null;
  return (
    <div role="alert" className={styles.notice} data-tone="fate">
      <Copy />
      <p>
        <strong>This was also changed in another tab.</strong> That version is kept in the library as{" "}
        {quoted(name)}.
      </p>
      <Button onClick={() => useStorageStatus.setState({ setAside: null })}>Dismiss</Button>
    </div>
  );
}

function UnrememberedNotice(): ReactNode {
  const unremembered = useStorageStatus((status) => status.unremembered);
  if (!unremembered) return null;
  return (
    <div role="status" className={styles.notice} data-tone="warn">
      <TriangleAlert />
      <p>
        <strong>A reload would lose your latest choices.</strong> This browser has no room to keep them for
        this tab.
      </p>
      <Button onClick={() => useStorageStatus.setState({ unremembered: false })}>Dismiss</Button>
    </div>
  );
}

function GapWarning(): ReactNode {
  const { warning } = useGapWarning();
  const unsaved = useUnsaved();
  if (!warning) return null;
  const { count, answer } = warning;
  return (
    <Dialog
      title={count > 0 ? "The backup would be incomplete" : "No backup was made"}
      onClose={() => answer(false)}
    >
      <p>
        This browser’s storage could not be read, so keep your earlier backups.{" "}
        {count > 0 &&
          `This page has ${count} of your games and items, including any that are not being saved. `}
        {unsaved && count > 0 ? "Download what it has before you reload." : "Reload, then try again."}
      </p>
      <DialogButtons>
        <Button onClick={() => answer(false)}>Cancel</Button>
        {count > 0 && (
          <Button look={unsaved ? "primary" : undefined} onClick={() => answer(true)}>
            <Download /> Download a partial backup
          </Button>
        )}
        {!unsaved && <ReloadButton look="primary" />}
      </DialogButtons>
    </Dialog>
  );
}

/** Strips above the screen, which shrinks to make room for them. */
export function StorageNotices(): ReactNode {
  return (
    <>
      <UnreadNotice />
      <ClearedNotice />
      <UnsavedNotice />
      <CopyNotice />
      <UnshelvedNotice />
      <SetAsideNotice />
      <UnrememberedNotice />
      <GapWarning />
    </>
  );
}
