import { useLocation } from "wouter";
import type { MatchUp } from "../../content/experiment";
import { planMatchUp } from "../../store/search/new-game";

/** Opens New game with the match-up chosen, where the player picks who plays. */
export function usePlayThis(): (matchUp: MatchUp) => void {
  const [, navigate] = useLocation();
  return (matchUp) => navigate(planMatchUp(matchUp));
}
