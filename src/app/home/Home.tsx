import { Play, Swords } from "lucide-react";
import { Suspense, type ReactNode } from "react";
import { useLocation } from "wouter";
import { Credits } from "../../shared/kit/Credits";
import { inColours } from "../../shared/kit/side-colours";
import { Words } from "../../shared/kit/Words";
import { useUnread } from "../../shared/storage/status";
import { GAMES, SHOWCASE } from "../games";
import styles from "./Home.module.css";
import { LearnWay } from "./LearnWay";
import { MenuItem } from "./MenuItem";
import { More } from "./More";
import { OtherGames } from "./OtherGames";
import { SoloWay } from "./SoloWay";
import { useQuickGame } from "./useQuickGame";
import { useSavedGames, type Latest } from "./useSavedGames";

export function Home(): ReactNode {
  const [, navigate] = useLocation();
  const { saved, showMore } = useSavedGames();
  const [main] = GAMES;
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
          <section className={styles.play} aria-label="Play">
            <SoloWay />
            <MenuItem name={main.menu.quick} icon={<Swords />} onChoose={beginQuickGame}>
              {main.menu.about}
            </MenuItem>
          </section>
          <LearnWay />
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
        <div className={styles.show}>
          <Suspense>{saved && (latest?.scene?.diorama ?? <SHOWCASE.Diorama />)}</Suspense>
        </div>
        <More />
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
