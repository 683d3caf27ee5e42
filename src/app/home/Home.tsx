import {
  BookOpen,
  Dices,
  FlaskConical,
  GraduationCap,
  LibraryBig,
  Percent,
  Play,
  Presentation,
  SlidersHorizontal,
  Swords,
  Trees,
  Users,
} from "lucide-react";
import { Suspense, type ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { buttonClass } from "../../shared/kit/Button";
import { Credits } from "../../shared/kit/Credits";
import { inColours } from "../../shared/kit/side-colours";
import { Words } from "../../shared/kit/Words";
import { useUnread } from "../../shared/storage/status";
import { GAMES, SHOWCASE } from "../games";
import { TakeAlong } from "../offline/TakeAlong";
import { GameCorner, useQuickGame } from "./GameCorner";
import styles from "./Home.module.css";
import { MenuItem } from "./MenuItem";
import { OpenFile } from "./OpenFile";
import { OtherGames } from "./OtherGames";
import { SoloWay } from "./SoloWay";
import { useSavedGames, type Latest } from "./useSavedGames";

function Links(): ReactNode {
  return (
    <div className={styles.links}>
      <nav aria-label="Rules and library">
        <Link href="/rules" className={buttonClass("quiet")}>
          <BookOpen /> Rules
        </Link>
        <Link href="/library/warbands" className={buttonClass("quiet")}>
          <Users /> Warbands
        </Link>
        <Link href="/library/battlefields" className={buttonClass("quiet")}>
          <Trees /> Battlefields
        </Link>
        <Link href="/library" className={buttonClass("quiet")}>
          <LibraryBig /> Library
        </Link>
      </nav>
      <div>
        <OpenFile />
        {import.meta.env.MODE === "site" && <TakeAlong />}
      </div>
    </div>
  );
}

function Workshop(): ReactNode {
  return (
    <section className={["panel", styles.corner].join(" ")} aria-label="The workshop">
      <h2 className="name">The workshop</h2>
      <p className="muted">Playtest a list, price an attack, convert a creature.</p>
      <div className={styles.shelves}>
        <Link href="/lab" className={buttonClass()}>
          <FlaskConical /> Lab
        </Link>
        <Link href="/odds" className={buttonClass()}>
          <Percent /> Odds
        </Link>
        <Link href="/pools" className={buttonClass()}>
          <Dices /> Pools
        </Link>
      </div>
    </section>
  );
}

export function Home(): ReactNode {
  const [, navigate] = useLocation();
  const { saved, showMore } = useSavedGames();
  const [main, ...others] = GAMES;
  const beginQuickGame = useQuickGame(main);
  const latest = saved?.latest;
  const unread = useUnread("games");
  return (
    <div className={styles.home}>
      <main className={styles.main}>
        <div className={styles.menu}>
          <header>
            <h1 className="name">
              Might <span>&amp;</span> Fate
            </h1>
            <p>Two warbands, five shrines, and nothing to measure.</p>
          </header>
          <MenuItem name={main.menu.quick} icon={<Swords />} look="primary" onChoose={beginQuickGame}>
            {main.menu.about}
          </MenuItem>
          <SoloWay />
          <MenuItem
            name={main.menu.setUp}
            icon={<SlidersHorizontal />}
            onChoose={() => navigate(main.menu.setUpPath)}
          >
            Choose the warbands, battlefield and house rules
          </MenuItem>
          <div className={styles.shelves}>
            <MenuItem name="Learn" icon={<GraduationCap />} onChoose={() => navigate("/learn")}>
              New? Start here
            </MenuItem>
            <MenuItem name="Demo" icon={<Presentation />} onChoose={() => navigate("/demo")}>
              A short battle
            </MenuItem>
          </div>
          <div className={styles.pair}>
            <MenuItem
              name="Continue"
              icon={<Play />}
              onChoose={latest && (() => navigate(`/game/${latest.id}`))}
            >
              {latest ? (
                <Progress {...latest} />
              ) : unread ? (
                "Your saved games could not be read"
              ) : saved && !saved.looking ? (
                "No game is in progress"
              ) : (
                "Looking for saved games"
              )}
            </MenuItem>
            {saved && saved.others.length > 0 && (
              <OtherGames games={saved.others} onMore={saved.more ? showMore : null} />
            )}
          </div>
        </div>
        <Links />
        <div className={styles.show}>
          <Suspense>{saved && (latest?.scene?.diorama ?? <SHOWCASE.Diorama />)}</Suspense>
        </div>
        <div className={styles.aside}>
          {others.map((game) => (
            <GameCorner key={game.id} game={game} />
          ))}
          <Workshop />
        </div>
      </main>
      <Credits />
    </div>
  );
}

function Progress({ summary, scene }: Latest): ReactNode {
  const last = scene?.lastMove;
  return (
    <span className={styles.about} style={inColours(summary.colours)}>
      <span className={styles.score}>
        <Words phrase={summary.score} />
      </span>
      <span>
        <Words phrase={summary.standing} />
      </span>
      {last && (
        <span className={styles.last}>
          Last move: <Words phrase={last} />
        </span>
      )}
    </span>
  );
}
