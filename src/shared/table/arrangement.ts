import { useSyncExternalStore } from "react";
import { BY_TOUCH } from "../kit/touch";
import { usePresenting } from "./presenter";

/** Only a wide table has a column for the rosters. The others fold them, to leave the board its room. */
type Arrangement = "wide" | "compact" | "upright";

const WIDE = matchMedia("(min-width: 70rem) and (min-aspect-ratio: 31/20)");
const UPRIGHT = matchMedia("(orientation: portrait)");
/** Too low for a lesson and its cards to share a column, and wide enough for it to join the rosters. */
const LOW = matchMedia("(max-height: 50rem) and (min-aspect-ratio: 17/10)");
const TINY = matchMedia("(max-height: 30rem)");

function watch(changed: () => void): () => void {
  const watching = new AbortController();
  for (const query of [WIDE, UPRIGHT, LOW, TINY])
    query.addEventListener("change", changed, { signal: watching.signal });
  return () => watching.abort();
}

function fitting(): Arrangement {
  if (UPRIGHT.matches) return "upright";
  return WIDE.matches ? "wide" : "compact";
}

export function useArrangement(): Arrangement {
  const presenting = usePresenting();
  const arrangement = useSyncExternalStore(watch, fitting);
  return presenting && arrangement === "wide" ? "compact" : arrangement;
}

export function useLow(): boolean {
  const low = useSyncExternalStore(watch, () => LOW.matches);
  return useArrangement() === "wide" && low;
}

/** On a phone or an upright tablet the whole board is too small for a finger, so the view follows the action. */
export function useFollowing(): boolean {
  return useSyncExternalStore(watch, () => BY_TOUCH && (UPRIGHT.matches || TINY.matches));
}
