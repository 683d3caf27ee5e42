import { lazy, Suspense, useEffect, type ReactNode } from "react";
import { Route, Router, Switch, useLocation } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { HomeLink, Message } from "../../shared/kit/Message";
import { Home } from "../home/Home";
import { CrashGuard } from "./CrashGuard";
import { GamePage } from "./GamePage";
import { SecretsWarning } from "./SecretsWarning";
import styles from "./Shell.module.css";
import { StorageNotices } from "./StorageNotices";
import { UndoNotice } from "./UndoNotice";
import { GAME_ROUTE, useGameId } from "./useGameId";

const NewGame = lazy(async () => ({ default: (await import("../../might/ui/new-game/NewGame")).NewGame }));
const RulesPage = lazy(async () => ({ default: (await import("./RulesPage")).RulesPage }));
const Library = lazy(async () => ({ default: (await import("../library/Library")).Library }));
const Editing = lazy(async () => ({ default: (await import("../../shared/library/Editing")).Editing }));
const WarbandEditor = lazy(async () => ({
  default: (await import("../../might/ui/warbands/WarbandEditor")).WarbandEditor,
}));
const BattlefieldEditor = lazy(async () => ({
  default: (await import("../../might/ui/battlefields/BattlefieldEditor")).BattlefieldEditor,
}));
const SharedWarband = lazy(async () => ({
  default: (await import("../../might/ui/warbands/SharedWarband")).SharedWarband,
}));
const PrintWarband = lazy(async () => ({
  default: (await import("../../might/ui/print/PrintWarband")).PrintWarband,
}));
const NewGridGame = lazy(async () => ({
  default: (await import("../../grid/ui/new-game/NewGridGame")).NewGridGame,
}));
const ForceEditor = lazy(async () => ({
  default: (await import("../../grid/ui/forces/ForceEditor")).ForceEditor,
}));
const MapEditor = lazy(async () => ({ default: (await import("../../grid/ui/maps/MapEditor")).MapEditor }));
const SharedForce = lazy(async () => ({
  default: (await import("../../grid/ui/forces/SharedForce")).SharedForce,
}));
const Lab = lazy(async () => ({ default: (await import("../../lab/ui/Lab")).Lab }));
const Calculator = lazy(async () => ({
  default: (await import("../../might/ui/odds/Calculator")).Calculator,
}));
const Pools = lazy(async () => ({ default: (await import("../../pools/ui/Pools")).Pools }));
const Learn = lazy(async () => ({ default: (await import("../learn/Learn")).Learn }));
const Demo = lazy(async () => ({ default: (await import("../../might/ui/demo/Demo")).Demo }));
const Replay = lazy(async () => ({ default: (await import("./Replay")).Replay }));

function Screens(): ReactNode {
  return (
    <Switch>
      <Route path="/">
        <Home />
      </Route>
      <Route path="/new">
        <NewGame />
      </Route>
      <Route path="/rules">
        <RulesPage />
      </Route>
      <Route path="/library/:shelf?">{({ shelf }) => <Library shelf={shelf} />}</Route>
      <Route path="/warband/:id">
        {({ id }) => (
          <>
            <Editing id={id} />
            <WarbandEditor id={id} />
          </>
        )}
      </Route>
      <Route path="/battlefield/:id">
        {({ id }) => (
          <>
            <Editing id={id} />
            <BattlefieldEditor id={id} />
          </>
        )}
      </Route>
      <Route path="/shared/:code">{({ code }) => <SharedWarband code={code} />}</Route>
      <Route path="/print/:id">{({ id }) => <PrintWarband id={id} />}</Route>
      <Route path="/grid/new">
        <NewGridGame />
      </Route>
      <Route path="/force/:id">
        {({ id }) => (
          <>
            <Editing id={id} />
            <ForceEditor id={id} />
          </>
        )}
      </Route>
      <Route path="/map/:id">
        {({ id }) => (
          <>
            <Editing id={id} />
            <MapEditor id={id} />
          </>
        )}
      </Route>
      <Route path="/shared-force/:code">{({ code }) => <SharedForce code={code} />}</Route>
      <Route path="/lab/:id?">{({ id }) => <Lab id={id} />}</Route>
      <Route path="/odds">
        <Calculator />
      </Route>
      <Route path="/pools">
        <Pools />
      </Route>
      <Route path="/learn/:lesson?">{({ lesson }) => <Learn lesson={lesson} />}</Route>
      <Route path="/demo">
        <Demo />
      </Route>
      <Route path="/replay/:id">{({ id }) => <Replay key={id} id={id} />}</Route>
      <Route path={GAME_ROUTE}>{({ id }) => <GamePage key={id} id={id} />}</Route>
      <Route>
        <Message title="There is no such page" actions={<HomeLink look="primary" />}>
          <p>The address may be mistyped. Your saved games are on the home screen.</p>
        </Message>
      </Route>
    </Switch>
  );
}

const AT_A_TABLE = /^\/(demo|learn\/.|replay\/.)/;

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
      <Shell />
    </Router>
  );
}
