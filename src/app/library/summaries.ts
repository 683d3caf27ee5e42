import { ok, type Result } from "../../base/core/result";
import { mightSummary } from "../../might/ui/home/summary";
import type { ListedGame, Problem } from "../../shared/library/games";
import type { Summary } from "../../shared/library/summary";
import { byGame, notLoaded, type AnyMatch } from "./game-kinds";

export interface ShownGame extends ListedGame {
  readonly summary: Result<Summary, Problem>;
}

function summaryOf(match: AnyMatch): Promise<Result<Summary, Problem>> {
  return byGame<Promise<Result<Summary, Problem>>>(match, {
    might: (game) => Promise.resolve(ok(mightSummary(game))),
    grid: (game) =>
      import("../../grid/ui/home/summary").then(({ gridSummary }) => ok(gridSummary(game)), notLoaded),
  });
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
