import { useRef } from "react";
import { useLocation } from "wouter";
import type { GameDescription } from "../../shared/parts/part";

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
