import { useSyncExternalStore } from "react";
import { usePresenting } from "./presenter";

/** Only a wide table has a column for the rosters. The others fold them, to leave the board its room. */
type Arrangement = "wide" | "compact" | "upright";

const WIDE = matchMedia("(min-width: 70rem) and (min-aspect-ratio: 31/20)");
const UPRIGHT = matchMedia("(orientation: portrait)");

function watch(changed: () => void): () => void {
  const watching = new AbortController();
  for (const query of [WIDE, UPRIGHT]) query.addEventListener("change", changed, { signal: watching.signal });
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
