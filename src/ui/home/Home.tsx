import { BookOpen, LibraryBig, Play, SlidersHorizontal, Swords, Trees, Users } from "lucide-react";
import { useId, type ReactNode } from "react";
import { Link, useLocation } from "wouter";
import type { Match } from "../../match/match";
import type { Might } from "../../rules/might/game";
import { beginQuickGame } from "../../store/new-game";
import { Button, buttonClass, type ButtonLook } from "../kit/Button";
import { inColours } from "../kit/side-colours";
import { Words } from "../kit/Words";
import { Credits } from "./Credits";
import { Diorama } from "./Diorama";
import styles from "./Home.module.css";
import { OpenFile } from "./OpenFile";
import { OtherGames } from "./OtherGames";
import { lastMoveLine, scoreLine, standingLine, tableView } from "./summary";
import { useSavedGames } from "./useSavedGames";

export function Home(): ReactNode {
  const [, navigate] = useLocation();
  const { saved, showMore } = useSavedGames();
  const latest = saved?.latest;
  return (
    <div className={styles.home}>
      {saved && <Diorama left={latest && tableView(latest)} />}
      <main className={styles.menu}>
        <header>
          <h1 className="name">
            Might <span>&amp;</span> Fate
          </h1>
          <p>Two warbands, five shrines, and nothing to measure.</p>
        </header>
        <div className={styles.ways}>
          <Way
            name="Quick game"
            icon={<Swords />}
            look="primary"
            onChoose={() => navigate(`/game/${beginQuickGame()}`)}
          >
            Dragon Temple against Invaders, ready to roll
          </Way>
          <Way name="New game" icon={<SlidersHorizontal />} onChoose={() => navigate("/new")}>
            Choose the warbands, battlefield and house rules
          </Way>
          <Way
            name="Continue"
            icon={<Play />}
            onChoose={latest && (() => navigate(`/game/${latest.record.id}`))}
          >
            {latest ? (
              <Progress match={latest} />
            ) : saved ? (
              "No game is in progress"
            ) : (
              "Looking for saved games"
            )}
          </Way>
        </div>
        <nav className={styles.shelves} aria-label="Your own">
          <Link href="/library/warbands" className={buttonClass()}>
            <Users /> Warbands
          </Link>
          <Link href="/library/battlefields" className={buttonClass()}>
            <Trees /> Battlefields
          </Link>
          <Link href="/library" className={buttonClass()}>
            <LibraryBig /> Library
          </Link>
        </nav>
        {saved && saved.others.length > 0 && (
          <OtherGames games={saved.others} onMore={saved.more ? showMore : null} />
        )}
        <div className={styles.more}>
          <Link href="/rules" className={buttonClass("quiet")}>
            <BookOpen /> Rules
          </Link>
          <OpenFile />
        </div>
      </main>
      <Credits />
    </div>
  );
}

interface WayProps {
  readonly name: string;
  readonly icon: ReactNode;
  readonly look?: ButtonLook;
  /** Without it, the description should say why this way is closed. */
  readonly onChoose: (() => void) | undefined;
  readonly children: ReactNode;
}

function Way({ name, icon, look, onChoose, children }: WayProps): ReactNode {
  const about = useId();
  return (
    <Button
      look={look}
      className={styles.way}
      aria-label={name}
      aria-describedby={about}
      aria-disabled={!onChoose}
      onClick={onChoose}
    >
      {icon}
      <span className="name">{name}</span>
      <span id={about} className={styles.about}>
        {children}
      </span>
    </Button>
  );
}

function Progress({ match }: { readonly match: Match<Might> }): ReactNode {
  const state = tableView(match);
  const last = lastMoveLine(match);
  return (
    <span className={styles.about} style={inColours(state.colours)}>
      <span className={styles.score}>
        <Words phrase={scoreLine(state)} />
      </span>
      <span>
        <Words phrase={standingLine(state)} />
      </span>
      {last && (
        <span className="muted">
          Last move: <Words phrase={last} />
        </span>
      )}
    </span>
  );
}
