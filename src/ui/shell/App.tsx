import { lazy, Suspense, useEffect, type ReactNode } from "react";
import { Route, Router, Switch, useLocation } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { Home } from "../home/Home";
import { CrashGuard } from "./CrashGuard";
import { GamePage } from "./GamePage";
import { HomeLink, Message } from "./Message";
import styles from "./Shell.module.css";
import { StorageNotices } from "./StorageNotices";
import { GAME_ROUTE, useGameId } from "./useGameId";

const NewGame = lazy(async () => ({ default: (await import("../new-game/NewGame")).NewGame }));
const RulesPage = lazy(async () => ({ default: (await import("../rules/RulesPage")).RulesPage }));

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
      <Route path={GAME_ROUTE}>{({ id }) => <GamePage key={id} id={id} />}</Route>
      <Route>
        <Message title="There is no such page" actions={<HomeLink look="primary" />}>
          <p>The address may be mistyped. Your saved games are on the home screen.</p>
        </Message>
      </Route>
    </Switch>
  );
}

function Shell(): ReactNode {
  const [location] = useLocation();
  const playing = useGameId() !== null;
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
