import { ok, type Result } from "../../core/result";
import { byGame, notLoaded, type AnyMatch } from "../../store/game-kinds";
import type { ListedGame, Problem } from "../../store/games";
import { mightSummary } from "./might/summary";
import type { Summary } from "./summary-lines";

export interface ShownGame extends ListedGame {
  readonly summary: Result<Summary, Problem>;
}

function summaryOf(match: AnyMatch): Promise<Result<Summary, Problem>> {
  return byGame<Promise<Result<Summary, Problem>>>(match, {
    might: (game) => Promise.resolve(ok(mightSummary(game))),
    grid: (game) => import("./grid/summary").then(({ gridSummary }) => ok(gridSummary(game)), notLoaded),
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
