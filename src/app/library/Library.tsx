import { Archive, FolderOpen } from "lucide-react";
import { Suspense, useRef, useState, type ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { Button } from "../../shared/kit/Button";
import { PageHeader } from "../../shared/kit/PageHeader";
import styles from "../../shared/library/Library.module.css";
import { SHELVES } from "../games";
import { downloadBackup } from "./backup";
import { DamagedShelf } from "./DamagedShelf";
import { refreshGames } from "./game-list";
import { GAME_SHELVES, GameShelf } from "./GameShelf";
import { importFile, showReports, type FileReport } from "./import";
import { Reports } from "./Reports";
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
  // A typed list that is dropped on any other tab is most likely the main game's.
  const Import = shown?.Import ?? SHELVES[0]?.Import;
  const picker = useRef<HTMLInputElement>(null);
  const [importing, setImporting] = useState<{ readonly file?: File } | null>(null);
  const [progress, setProgress] = useState<string | null>(null);
  const [packing, setPacking] = useState(false);

  async function backUp(): Promise<void> {
    if (packing) return;
    setPacking(true);
    await downloadBackup().finally(() => setPacking(false));
  }

  async function take(files: readonly File[]): Promise<void> {
    const reports: FileReport[] = [];
    for (const file of files) {
      setProgress("Reading the file…");
      const report = await importFile(file, (done, total) => setProgress(`Restoring ${done} of ${total}…`));
      reports.push({ file: file.name, report });
    }
    setProgress(null);
    const only = reports.length === 1 ? reports[0]?.report : undefined;
    // What is none of our files may yet be a spreadsheet or a typed list.
    if (only?.ok === false && only.refusal.code === "wrong-kind" && files[0]) {
      setImporting({ file: files[0] });
      return;
    }
    showReports(reports);
    if (only?.ok && only.value.tab) navigate(`/library/${only.value.tab}`, { replace: true });
    refreshGames();
  }

  return (
    <>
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
          <Button onClick={() => picker.current?.click()}>
            <FolderOpen /> Open or restore a file
          </Button>
          <Button onClick={() => void backUp()}>
            <Archive /> Back up everything
          </Button>
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            onChange={({ target }) => {
              void take([...(target.files ?? [])]);
              // Or picking the same file again would not count as a change.
              target.value = "";
            }}
          />
        </PageHeader>
        <nav className={styles.tabs} aria-label="Shelves">
          {TABS.map(({ tab: name, title }) => (
            <Link
              key={name}
              href={`/library/${name}`}
              replace
              aria-current={name === tab ? "page" : undefined}
            >
              {title}
            </Link>
          ))}
        </nav>
        <main className={styles.main}>
          {progress !== null && <p role="status">{progress}</p>}
          {packing && <p role="status">Making the backup…</p>}
          {!shown && <GameShelf key={`games/${tab}`} finished={tab === "finished"} />}
          <Suspense key={tab}>{shown && <shown.Shelf onImport={() => setImporting({})} />}</Suspense>
          <DamagedShelf />
          <p className="muted">
            All of this is kept in this browser only. A backup takes it elsewhere, and you can drop any file
            on this page.
          </p>
        </main>
      </div>
      <Reports />
      <Suspense>
        {importing && Import && <Import {...importing} onClose={() => setImporting(null)} />}
      </Suspense>
    </>
  );
}
