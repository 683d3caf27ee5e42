import type { GameTypes } from "../core/game";
import { appended, type Match } from "./match";
import type { Rewound } from "./record";

/** What going back one gesture would be, with the automatic commands that followed it. */
export function nextUndo<G extends GameTypes>({ moments }: Match<G>): Rewound | null {
  const to = moments.findLastIndex(({ entry }) => !entry.automatic);
  if (to < 0) return null;
  const unrolls = moments.slice(to).some(({ entry }) => entry.faces.length > 0);
  return { kind: unrolls ? "take-back" : "undo", to };
}

export function undo<G extends GameTypes>(match: Match<G>): Match<G> {
  const entry = nextUndo(match);
  return entry ? appended(match, entry, match.moments.slice(0, entry.to)) : match;
}
