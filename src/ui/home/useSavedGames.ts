import { useEffect, useState } from "react";
import type { Match } from "../../match/match";
import type { Might } from "../../rules/might/game";
import { listGames, type ListedGame } from "../../store/games";
import { loadIcons } from "../icons/icons";
import { tableView } from "./summary";

export interface SavedGames {
  /** The latest game that is not over. */
  readonly latest: Match<Might> | undefined;
  readonly others: readonly ListedGame[];
  readonly more: boolean;
}

const FIRST_SHOWN = 2;
const MORE_SHOWN = 10;

function unfinished(games: readonly ListedGame[]): Match<Might> | undefined {
  return games
    .flatMap(({ match }) => (match.ok ? [match.value] : []))
    .find((match) => tableView(match).step.kind !== "over");
}

/** Reading a game means checking all of it, so older ones are read only when they are needed. */
async function read(shown: number, limit = shown + 2): Promise<SavedGames> {
  const games = await listGames(limit);
  const latest = unfinished(games);
  if (!latest && games.length === limit) return read(shown, limit * 4);
  if (latest) await loadIcons(tableView(latest).fighters);
  const others = games.filter(({ id }) => id !== latest?.record.id);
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
