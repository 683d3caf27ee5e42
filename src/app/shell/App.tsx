import { Download, Undo2, X } from "lucide-react";
import { Suspense, useEffect, type ComponentProps, type ReactNode } from "react";
import { Route, Router, Switch, useLocation } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { quoted } from "../../base/files/problem";
import { useListQueue } from "../../shared/editors/import/queue";
import { Button } from "../../shared/kit/Button";
import { Dialog, DialogButtons } from "../../shared/kit/Dialog";
import { lazily } from "../../shared/kit/lazily";
import { HomeLink, Message } from "../../shared/kit/Message";
import { useExportWarning } from "../../shared/library/export-warning";
import { BooksContext } from "../../shared/reference/drawer";
import { undoDeletion, useStorageStatus } from "../../shared/storage/status";
import { loadBooks, PARTS, SHELVES } from "../games";
import { Home } from "../home/Home";
import { useOpening } from "../library/opening";
import { CrashGuard } from "./CrashGuard";
import { GamePage } from "./GamePage";
import styles from "./Shell.module.css";
import { StorageNotices } from "./StorageNotices";
import { GAME_ROUTE, useGameId } from "./useGameId";

/** Stays until it is answered. It waits out a game, where it would cover the table and be taken for its Undo. */
function UndoNotice(): ReactNode {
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

/** Not loaded on demand: a game must be downloadable even when a script has failed to load. */
function SecretsWarning(): ReactNode {
  const { warning } = useExportWarning();
  if (!warning) return null;
  const { file, answer } = warning;
  return (
    <Dialog title="The file will hold secret missions" onClose={() => answer(false)}>
      <p>
        {file === "game" ? "This game" : "A game in this backup"} is not over. Anyone who has the file can
        read both sides’ missions in it, so agree with your opponent who keeps it.
      </p>
      <DialogButtons>
        <Button onClick={() => answer(false)}>Cancel</Button>
        <Button look="primary" onClick={() => answer(true)}>
          <Download /> Download anyway
        </Button>
      </DialogButtons>
    </Dialog>
  );
}

const RulesPage = lazily(async () => (await import("./RulesPage")).RulesPage);
const Library = lazily(async () => (await import("../library/Library")).Library);
const Editing = lazily(async () => (await import("../../shared/library/Editing")).Editing);
const Learn = lazily(async () => (await import("../learn/Learn")).Learn);
const Reports = lazily(async () => (await import("../library/Reports")).Reports);
const ListImports = lazily(async () => (await import("../library/ListImports")).ListImports);

/** Files may be opened on any screen. The report on some is read before the previews of the others. */
function Imports(): ReactNode {
  const hasReports = useOpening(({ reports }) => reports.length > 0);
  const request = useListQueue(({ requests, at }) => requests[at]);
  return (
    <Suspense>
      {request && !(hasReports && request.file) && <ListImports />}
      {hasReports && <Reports />}
    </Suspense>
  );
}

function panelsFor(kind: string, id: string): ReactNode {
  return PARTS.flatMap(({ panels }) => panels?.[kind] ?? []).map((Panel, index) => (
    <Panel key={index} id={id} />
  ));
}

function Screens(): ReactNode {
  return (
    <Switch>
      <Route path="/">
        <Home />
      </Route>
      <Route path="/rules">
        <RulesPage />
      </Route>
      <Route path="/library/:shelf?">{({ shelf }) => <Library shelf={shelf} />}</Route>
      <Route path="/learn/:place?/:rung?">{({ place, rung }) => <Learn place={place} rung={rung} />}</Route>
      <Route path="/replay/:id">{({ id }) => <GamePage key={id} id={id} screen="Replay" />}</Route>
      <Route path={GAME_ROUTE}>{({ id }) => <GamePage key={id} id={id} screen="Table" />}</Route>
      {PARTS.flatMap(({ routes }) => Object.entries(routes)).map(([path, Screen]) => (
        <Route<Omit<ComponentProps<typeof Screen>, "children">> key={path} path={path}>
          {(params) => <Screen {...params}>{panelsFor(path, params.id)}</Screen>}
        </Route>
      ))}
      {SHELVES.flatMap(({ kind, path = kind, Editor }) =>
        Editor ? (
          <Route<{ id: string }> key={kind} path={`/${path}/:id`}>
            {({ id }) => (
              <>
                <Editing id={id} />
                <Editor id={id}>{panelsFor(kind, id)}</Editor>
              </>
            )}
          </Route>
        ) : (
          []
        ),
      )}
      <Route>
        <Message title="There is no such page" actions={<HomeLink look="primary" />}>
          <p>The address may be mistyped. Your saved games are on the home screen.</p>
        </Message>
      </Route>
    </Switch>
  );
}

const AT_A_TABLE = /^\/(demo|puzzle\/.|learn\/(?!ladder|puzzles).|replay\/.)/;

function Shell(): ReactNode {
  const [location] = useLocation();
  const playing = useGameId() !== null || AT_A_TABLE.test(location);
  useEffect(() => {
    window.scrollTo(0, 0);
  }, [location]);
  return (
    <div className={styles.shell} data-playing={playing}>
      <StorageNotices />
      <div className={styles.screen}>
        <CrashGuard key={location}>
          <Suspense>
            <Screens />
          </Suspense>
          <Imports />
        </CrashGuard>
      </div>
      <UndoNotice />
      <SecretsWarning />
    </div>
  );
}

export function App(): ReactNode {
  return (
    <Router hook={useHashLocation}>
      <BooksContext value={loadBooks}>
        <Shell />
      </BooksContext>
    </Router>
  );
}
