import { Grid3x3, SlidersHorizontal } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useLocation } from "wouter";
import { Button } from "../../shared/kit/Button";
import styles from "./Home.module.css";

export function GridWays(): ReactNode {
  const [, navigate] = useLocation();
  const [starting, setStarting] = useState(false);

  async function begin(): Promise<void> {
    // A second click while the game loads would start a second game.
    if (starting) return;
    setStarting(true);
    const { beginQuickGridGame } = await import("../../grid/store/new-game");
    navigate(`/game/${beginQuickGridGame()}`);
  }

  return (
    <section className={["panel", styles.corner].join(" ")} aria-label="The grid game">
      <h2 className="name">The grid game</h2>
      <p className="muted">Ten minutes, on squares: a race to ten points.</p>
      <div className={styles.shelves}>
        <Button onClick={() => void begin()}>
          <Grid3x3 /> Quick grid game
        </Button>
        <Button onClick={() => navigate("/grid/new")}>
          <SlidersHorizontal /> New grid game
        </Button>
      </div>
    </section>
  );
}
