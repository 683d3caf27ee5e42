import { Grid3x3, SlidersHorizontal } from "lucide-react";
import { useRef, type ReactNode } from "react";
import { useLocation } from "wouter";
import { Button } from "../../shared/kit/Button";
import type { GameDescription } from "../../shared/parts/part";
import styles from "./Home.module.css";

export function useQuickGame({ beginQuickGame }: GameDescription): () => void {
  const [, navigate] = useLocation();
  const starting = useRef(false);
  return () => {
    // A second click while the game loads would start a second game.
    if (starting.current) return;
    starting.current = true;
    void beginQuickGame().then((id) => navigate(`/game/${id}`));
  };
}

/** A game other than the main one. */
export function GameCorner({ game }: { readonly game: GameDescription }): ReactNode {
  const [, navigate] = useLocation();
  const { title, about, quick, setUp, setUpPath } = game.menu;
  return (
    <section className={["panel", styles.corner].join(" ")} aria-label={title}>
      <h2 className="name">{title}</h2>
      <p className="muted">{about}</p>
      <div className={styles.shelves}>
        <Button onClick={useQuickGame(game)}>
          <Grid3x3 /> {quick}
        </Button>
        <Button onClick={() => navigate(setUpPath)}>
          <SlidersHorizontal /> {setUp}
        </Button>
      </div>
    </section>
  );
}
