import { useEffect, useRef, useState } from "react";
import { loadIcons } from "../../shared/kit/icons/icons";
import type { Scene } from "../../shared/library/summary";
import type { PlayableSummary } from "../../shared/storage/summaries";
import { findGame, loadSummariser, type SavedGame } from "../library/games";
import { followIndex, listed, type Index, type ListedGame } from "../library/listing";

export interface Latest extends SavedGame {
  readonly summary: PlayableSummary;
  /** Missing if the game can't be opened just now. */
  readonly scene: Scene | undefined;
}

interface SavedGames {
  /** The latest game that is not over. */
  readonly latest: Latest | undefined;
  readonly others: readonly ListedGame[];
  readonly more: boolean;
  /** Older games have yet to be listed, and one may be in progress. */
  readonly looking: boolean;
}

const FIRST_SHOWN = 2;
const MORE_SHOWN = 10;

/** It is the only game that the home screen opens, unless it turns out to be damaged. */
async function latestOf({ games }: Index, known: Latest | undefined): Promise<Latest | undefined> {
  for (const { id, savedAt } of games.filter(({ stage }) => stage === "unfinished")) {
    if (known?.id === id && known.savedAt === savedAt) return known;
    const match = await findGame(id);
    // Only now, since opening a damaged game corrects its summary.
    const summary = (await listed([{ id, savedAt }]))[0]?.summary;
    if (!summary) break;
    if (summary.stage !== "unfinished") continue;
    const scene = match.ok ? (await loadSummariser(match.value.record))?.scene(match.value) : undefined;
    await loadIcons(scene?.pictured ?? []);
    return { id, savedAt, summary, scene };
  }
  return undefined;
}

/** `saved` is null until they have been read. */
export function useSavedGames(): { saved: SavedGames | null; showMore: () => void } {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const [saved, setSaved] = useState<SavedGames | null>(null);
  const known = useRef<Latest>(undefined);
  useEffect(() => {
    const reading = new AbortController();
    void followIndex(async (index) => {
      const latest = (known.current = await latestOf(index, known.current));
      const rest = index.games.filter(({ id }) => id !== latest?.id);
      const others = await listed(rest.slice(0, shown));
      const looking = index.waiting > 0;
      if (!reading.signal.aborted) setSaved({ latest, others, more: rest.length > shown, looking });
    }, reading.signal);
    return () => reading.abort();
  }, [shown]);
  return { saved, showMore: () => setShown(shown + MORE_SHOWN) };
}
