import { Play, Swords } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useLocation } from "wouter";
import { LEVEL_NAMES } from "../../../base/core/level";
import { count } from "../../../base/words/numbers";
import { Button } from "../../../shared/kit/Button";
import { Dialog, DialogButtons } from "../../../shared/kit/Dialog";
import { unfinishedBattle } from "../../../shared/library/battles";
import { useProgress } from "../../../shared/storage/progress";
import { setupOf, type Rung } from "../../content/ladder/rung";
import { beginBattle } from "../../store/ladder";
import { numberedTitle } from "../../words/ladder";
import { Brief } from "./Brief";
import styles from "./Ladder.module.css";
import { RungPicture } from "./RungPicture";
import { Stars } from "./Stars";

/** Undefined while it is being looked for. */
function useUnfinished({ id }: Rung): string | null | undefined {
  const [game, setGame] = useState<string | null>();
  useEffect(() => {
    void unfinishedBattle(id).then(setGame);
  }, [id]);
  return game;
}

/** The briefing before a battle. Give it a new key for another rung. */
export function RungDialog({ rung }: { readonly rung: Rung }): ReactNode {
  const [, navigate] = useLocation();
  const best = useProgress(({ stars }) => stars.get(rung.id) ?? 0);
  const unfinished = useUnfinished(rung);
  // It opens with its buttons settled, so that Enter can't begin a battle that was to be resumed.
  if (unfinished === undefined) return null;
  const play = (game: string): void => navigate(`/game/${game}`, { replace: true });
  return (
    <Dialog wide title={numberedTitle(rung)} onClose={() => navigate("/learn/ladder", { replace: true })}>
      <div className={styles.briefing}>
        <figure>
          <RungPicture rung={rung} />
          <figcaption className="muted">
            Against a {LEVEL_NAMES[rung.level]}’s {rung.enemy.name} ·{" "}
            {count(setupOf(rung).options.rounds, "round")}
          </figcaption>
        </figure>
        <Brief rung={rung} />
      </div>
      <DialogButtons>
        {best > 0 && (
          <p className={styles.best}>
            Your best <Stars stars={best} />
          </p>
        )}
        {unfinished && (
          <Button look="primary" onClick={() => play(unfinished)}>
            <Play /> Resume
          </Button>
        )}
        <Button look={unfinished ? "plain" : "primary"} onClick={() => play(beginBattle(rung))}>
          <Swords /> {unfinished ? "Begin afresh" : "Begin the battle"}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
