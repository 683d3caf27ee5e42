import { useEffect, useState } from "react";
import { loadIcons } from "../../shared/kit/icons/icons";
import type { Summary } from "../../shared/library/summary";
import { listGames } from "../library/games";
import { summarised, type ShownGame } from "../library/summaries";

interface SavedGames {
  /** The latest game that is not over. */
  readonly latest: { readonly id: string; readonly summary: Summary } | undefined;
  readonly others: readonly ShownGame[];
  readonly more: boolean;
}

const FIRST_SHOWN = 2;
const MORE_SHOWN = 10;

function unfinished(games: readonly ShownGame[]): SavedGames["latest"] {
  return games.flatMap(({ id, summary }) =>
    summary.ok && !summary.value.over ? [{ id, summary: summary.value }] : [],
  )[0];
}

/** Reading a game means checking all of it, so older ones are read only when they are needed. */
async function read(shown: number, limit = shown + 2): Promise<SavedGames> {
  const games = await summarised(await listGames(limit));
  const latest = unfinished(games);
  if (!latest && games.length === limit) return read(shown, limit * 4);
  if (latest) await loadIcons(latest.summary.pictured);
  const others = games.filter(({ id }) => id !== latest?.id);
  return { latest, others: others.slice(0, shown), more: others.length > shown };
}

/** `saved` is null until they have been read. */
export function useSavedGames(): { saved: SavedGames | null; showMore: () => void } {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const [saved, setSaved] = useState<SavedGames | null>(null);
  useEffect(() => {
    let wanted = true;
    void read(shown).then((games) => {
      if (wanted) setSaved(games);
    });
    return () => {
      wanted = false;
    };
  }, [shown]);
  return { saved, showMore: () => setShown(shown + MORE_SHOWN) };
}
