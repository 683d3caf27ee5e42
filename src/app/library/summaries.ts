import { ok, type Result } from "../../base/core/result";
import type { Problem } from "../../base/files/problem";
import type { AnyMatch } from "../../shared/library/games";
import type { Summary } from "../../shared/library/summary";
import { gameOf } from "../games";
import { notLoaded, type ListedGame } from "./games";

export interface ShownGame extends ListedGame {
  readonly summary: Result<Summary, Problem>;
}

function summaryOf(match: AnyMatch): Promise<Result<Summary, Problem>> {
  return gameOf(match.record)
    .summariser()
    .then((summarise) => ok(summarise(match)), notLoaded);
}

export function summarised(games: readonly ListedGame[]): Promise<ShownGame[]> {
  return Promise.all(
    games.map(async (game) => ({
      ...game,
      summary: game.match.ok ? await summaryOf(game.match.value) : game.match,
    })),
  );
}

const WHEN = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
});

export function when(savedAt: number): string {
  return WHEN.format(savedAt);
}
