import type { GameTypes } from "../core/game";
import { appended, type Match } from "./match";
import type { Rewound } from "./record";

/** Whose last gesture to go back before. */
export type Whose = "anyone" | "person";

function lastGesture<G extends GameTypes>({ moments }: Match<G>, whose: Whose): number {
  return moments.findLastIndex(({ entry }) => !entry.automatic && (whose === "anyone" || !entry.computer));
}

/** Whether going back would cross the reveal of a secret. */
export function isSealed<G extends GameTypes>(match: Match<G>, whose: Whose = "anyone"): boolean {
  return match.moments.slice(Math.max(0, lastGesture(match, whose))).some(({ entry }) => entry.revealing);
}

/** What going back one gesture would be, with the automatic commands that followed it. */
export function nextUndo<G extends GameTypes>(match: Match<G>, whose: Whose = "anyone"): Rewound | null {
  const { moments } = match;
  const to = lastGesture(match, whose);
  if (to < 0 || isSealed(match, whose)) return null;
  const unrolls = moments.slice(to).some(({ entry }) => entry.faces.length > 0);
  return { kind: unrolls ? "take-back" : "undo", to };
}

export function undo<G extends GameTypes>(match: Match<G>, whose: Whose = "anyone"): Match<G> {
  const entry = nextUndo(match, whose);
  return entry ? appended(match, entry, match.moments.slice(0, entry.to)) : match;
}
