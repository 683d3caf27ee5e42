import { Archive, FolderOpen } from "lucide-react";
import { Suspense, useState, type ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { importLists } from "../../shared/editors/import/queue";
import { Button } from "../../shared/kit/Button";
import { FilePicker } from "../../shared/kit/FilePicker";
import { PageHeader } from "../../shared/kit/PageHeader";
import styles from "../../shared/library/Library.module.css";
import { SHELVES } from "../games";
import { downloadBackup } from "./backup";
import { DamagedShelf } from "./DamagedShelf";
import { GAME_SHELVES, GameShelf } from "./GameShelf";
import { openFiles, tabFor } from "./open-files";
import { showReports, useOpening } from "./opening";
import { Safekeeping } from "./Safekeeping";

const TABS = [
  { tab: "games", title: GAME_SHELVES.unfinished },
  { tab: "finished", title: GAME_SHELVES.finished },
  ...SHELVES,
];

export function Library({ shelf }: { readonly shelf: string | undefined }): ReactNode {
  const [, navigate] = useLocation();
  const tab = TABS.find((each) => each.tab === shelf)?.tab ?? "games";
  const shown = SHELVES.find((each) => each.tab === tab);
  const progress = useOpening((state) => state.progress);
  const [packing, setPacking] = useState(false);

  async function backUp(): Promise<void> {
    if (packing) return;
    setPacking(true);
    await downloadBackup().finally(() => setPacking(false));
  }

  async function take(files: readonly File[]): Promise<void> {
    const { reports, lists } = await openFiles(files, shown?.kind);
    const filled = tabFor(reports);
    if (filled) navigate(`/library/${filled}`, { replace: true });
    showReports(reports);
    importLists(lists);
  }

  return (
    <div
      className={styles.library}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        void take([...event.dataTransfer.files]);
      }}
    >
      <PageHeader title="Library">
        <Safekeeping className={styles.safekeeping} />
        <FilePicker onFiles={(files) => void take(files)}>
          <FolderOpen /> Open or restore a file
        </FilePicker>
        <Button onClick={() => void backUp()}>
          <Archive /> Back up everything
        </Button>
      </PageHeader>
      <nav className={styles.tabs} aria-label="Shelves">
        {TABS.map(({ tab: name, title }) => (
          <Link key={name} href={`/library/${name}`} replace aria-current={name === tab ? "page" : undefined}>
            {title}
          </Link>
        ))}
      </nav>
      <main className={styles.main}>
        {progress !== null && <p role="status">{progress}</p>}
        {packing && <p role="status">Making the backup…</p>}
        {!shown && <GameShelf key={`games/${tab}`} finished={tab === "finished"} />}
        <Suspense key={tab}>
          {shown && <shown.Shelf onImport={() => importLists([{ kind: shown.kind }])} />}
        </Suspense>
        <DamagedShelf />
        <p className="muted">
          All of this is kept in this browser only. A backup takes it elsewhere, and you can drop any file on
          this page.
        </p>
      </main>
    </div>
  );
}
