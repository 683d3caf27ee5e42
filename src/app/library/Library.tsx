import { Archive, FolderOpen } from "lucide-react";
import { lazy, Suspense, useRef, useState, type ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { MAX_BACKUP_BYTES } from "../../base/files/backup";
import { MEGABYTE } from "../../base/files/read";
import { BattlefieldShelf } from "../../might/ui/battlefields/BattlefieldShelf";
import { HouseRulesShelf } from "../../might/ui/new-game/HouseRulesShelf";
import { ImportDialog } from "../../might/ui/warbands/WarbandImport";
import { WarbandShelf } from "../../might/ui/warbands/WarbandShelf";
import { Button } from "../../shared/kit/Button";
import { PageHeader } from "../../shared/kit/PageHeader";
import styles from "../../shared/library/Library.module.css";
import { downloadBackup } from "./backup";
import { DamagedShelf } from "./DamagedShelf";
import { refreshGames } from "./game-list";
import { GameShelf } from "./GameShelf";
import { importFile, showReports, type FileReport } from "./import";
import { Reports } from "./Reports";
import { TAB_OF, TABS, type Tab } from "./tabs";

const ForceShelf = lazy(async () => ({
  default: (await import("../../grid/ui/forces/ForceShelf")).ForceShelf,
}));
const ForceImport = lazy(async () => ({
  default: (await import("../../grid/ui/forces/ForceImport")).ForceImport,
}));
const MapShelf = lazy(async () => ({ default: (await import("../../grid/ui/maps/MapShelf")).MapShelf }));
const CreatureShelf = lazy(async () => ({
  default: (await import("../../pools/ui/CreatureShelf")).CreatureShelf,
}));
const ExperimentShelf = lazy(async () => ({
  default: (await import("../../lab/ui/ExperimentShelf")).ExperimentShelf,
}));
const ImportCreatures = lazy(async () => ({
  default: (await import("../../pools/ui/ImportCreatures")).ImportCreatures,
}));

const TAB_NAMES = Object.keys(TABS) as Tab[];

export function Library({ shelf }: { readonly shelf: string | undefined }): ReactNode {
  const [, navigate] = useLocation();
  const tab = TAB_NAMES.find((name) => name === shelf) ?? "games";
  const picker = useRef<HTMLInputElement>(null);
  const [importing, setImporting] = useState<{ readonly file?: File } | null>(null);
  const [busy, setBusy] = useState(false);
  const [oversize, setOversize] = useState(false);

  async function take(files: readonly File[]): Promise<void> {
    const reports: FileReport[] = [];
    setBusy(true);
    for (const file of files) reports.push({ file: file.name, report: await importFile(file) });
    setBusy(false);
    const only = reports.length === 1 ? reports[0]?.report : undefined;
    // What is none of our files may yet be a spreadsheet or a typed list.
    if (only?.ok === false && only.refusal.code === "wrong-kind" && files[0]) {
      setImporting({ file: files[0] });
      return;
    }
    showReports(reports);
    if (only?.ok && only.value.kind) navigate(`/library/${TAB_OF[only.value.kind]}`, { replace: true });
    await refreshGames();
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
          <Button onClick={() => picker.current?.click()}>
            <FolderOpen /> Open or restore a file
          </Button>
          <Button onClick={() => void downloadBackup().then((size) => setOversize(size > MAX_BACKUP_BYTES))}>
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
          {TAB_NAMES.map((name) => (
            <Link
              key={name}
              href={`/library/${name}`}
              replace
              aria-current={name === tab ? "page" : undefined}
            >
              {TABS[name]}
            </Link>
          ))}
        </nav>
        <main className={styles.main}>
          {busy && <p role="status">Reading the file…</p>}
          {oversize && (
            <p role="alert" className="toned" data-tone="warn">
              That backup is over the {MAX_BACKUP_BYTES / MEGABYTE} MB that can be restored. Export and delete
              some games, then back up again.
            </p>
          )}
          {(tab === "games" || tab === "finished") && <GameShelf finished={tab === "finished"} />}
          {tab === "warbands" && <WarbandShelf onImport={() => setImporting({})} />}
          {tab === "battlefields" && <BattlefieldShelf />}
          {tab === "house-rules" && <HouseRulesShelf />}
          <Suspense>
            {tab === "forces" && <ForceShelf onImport={() => setImporting({})} />}
            {tab === "maps" && <MapShelf />}
            {tab === "experiments" && <ExperimentShelf />}
            {tab === "creatures" && <CreatureShelf onImport={() => setImporting({})} />}
          </Suspense>
          <DamagedShelf />
          <p className="muted">
            All of this is kept in this browser only. A backup takes it elsewhere, and you can drop any file
            on this page.
          </p>
        </main>
      </div>
      <Reports />
      <Suspense>
        {importing && tab === "forces" && <ForceImport {...importing} onClose={() => setImporting(null)} />}
        {importing && tab === "creatures" && (
          <ImportCreatures {...importing} onClose={() => setImporting(null)} />
        )}
      </Suspense>
      {importing && tab !== "forces" && tab !== "creatures" && (
        <ImportDialog {...importing} onClose={() => setImporting(null)} />
      )}
    </>
  );
}
