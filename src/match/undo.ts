import type { GameTypes } from "../core/game";
import { appended, type Match } from "./match";
import type { Rewound } from "./record";

function lastGesture<G extends GameTypes>({ moments }: Match<G>): number {
  return moments.findLastIndex(({ entry }) => !entry.automatic);
}

/** Whether going back would cross the reveal of a secret. */
export function isSealed<G extends GameTypes>(match: Match<G>): boolean {
  return match.moments.slice(Math.max(0, lastGesture(match))).some(({ entry }) => entry.revealing);
}

/** What going back one gesture would be, with the automatic commands that followed it. */
export function nextUndo<G extends GameTypes>(match: Match<G>): Rewound | null {
  const { moments } = match;
  const to = lastGesture(match);
  if (to < 0 || isSealed(match)) return null;
  const unrolls = moments.slice(to).some(({ entry }) => entry.faces.length > 0);
  return { kind: unrolls ? "take-back" : "undo", to };
}

export function undo<G extends GameTypes>(match: Match<G>): Match<G> {
  const entry = nextUndo(match);
  return entry ? appended(match, entry, match.moments.slice(0, entry.to)) : match;
}
