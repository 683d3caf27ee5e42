import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { Button, buttonClass } from "../../shared/kit/Button";
import type { GameDescription } from "../../shared/parts/part";
import { GAMES } from "../games";
import { TakeAlong } from "../offline/TakeAlong";
import styles from "./Home.module.css";
import { OpenFile } from "./OpenFile";
import { useQuickGame } from "./useQuickGame";

function Group({ name, children }: { readonly name: string; readonly children: ReactNode }): ReactNode {
  return (
    <section className={styles.group} aria-label={name}>
      <h2 className="eyebrow">{name}</h2>
      <div>{children}</div>
    </section>
  );
}

function Place({ href, children }: { readonly href: string; readonly children: ReactNode }): ReactNode {
  return (
    <Link href={href} className={buttonClass("quiet")}>
      {children}
    </Link>
  );
}

function Way({ to, children }: { readonly to: string; readonly children: ReactNode }): ReactNode {
  const [, navigate] = useLocation();
  return (
    <Button look="quiet" onClick={() => navigate(to)}>
      {children}
    </Button>
  );
}

function OtherGame({ game }: { readonly game: GameDescription }): ReactNode {
  const { title, about, quick, setUp, setUpPath } = game.menu;
  return (
    <Group name={title}>
      <Button look="quiet" title={about} onClick={useQuickGame(game)}>
        {quick}
      </Button>
      <Way to={setUpPath}>{setUp}</Way>
    </Group>
  );
}

/** Whatever a newcomer can leave until later. */
export function More(): ReactNode {
  const [{ menu }, ...others] = GAMES;
  return (
    <nav className={styles.more} aria-label="More">
      <Group name="The main game">
        <Way to={menu.setUpPath}>{menu.setUp}</Way>
        <Way to="/demo">Demo</Way>
        <Place href="/rules">Rules</Place>
        <Place href="/library/house-rules">House rules</Place>
      </Group>
      {others.map((game) => (
        <OtherGame key={game.id} game={game} />
      ))}
      <Group name="Your things">
        <Place href="/library">Library</Place>
        <OpenFile />
        {import.meta.env.MODE === "site" && <TakeAlong />}
      </Group>
      <Group name="Workshop">
        <Place href="/library/warbands">Warbands</Place>
        <Place href="/library/battlefields">Battlefields</Place>
        <Place href="/lab">Lab</Place>
        <Place href="/odds">Odds</Place>
        <Place href="/pools">Pools</Place>
      </Group>
    </nav>
  );
}
