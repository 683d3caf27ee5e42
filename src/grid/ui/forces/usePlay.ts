import { useLocation } from "wouter";
import type { Force } from "../../rules/force";
import { planGridGame } from "../../store/planned-game";

/** Takes a force to the New grid game screen. */
export function usePlay(): (force: Force) => void {
  const [, navigate] = useLocation();
  return (force) => {
    planGridGame({ force });
    navigate("/grid/new");
  };
}
