import { GraduationCap } from "lucide-react";
import { Suspense, type ReactNode } from "react";
import { useLocation } from "wouter";
import { hasStars } from "../../shared/storage/progress-keys";
import { GAMES } from "../games";
import { MenuItem } from "./MenuItem";

/** It leads to the lessons until a star has been won, and then to the ladder. */
export function LearnWay(): ReactNode {
  const [, navigate] = useLocation();
  const climbing = hasStars() ? GAMES[0].ladder : undefined;
  return (
    <MenuItem
      name="Learn"
      icon={<GraduationCap />}
      onChoose={() => navigate(climbing ? "/learn/ladder" : "/learn")}
    >
      {climbing ? (
        <Suspense fallback="The ladder">
          <climbing.SoFar />
        </Suspense>
      ) : (
        "New? Start here: lessons, a ladder of battles, puzzles"
      )}
    </MenuItem>
  );
}
