// The games that can be saved. Only the Might game is loaded from the start.
import type { GameTypes } from "../../base/core/game";
import type { Refused, Result } from "../../base/core/result";
import { isFields } from "../../base/files/format";
import { problem, type Problem } from "../../base/files/problem";
import { openRecord } from "../../base/files/record";
import type { GameSchemas } from "../../base/files/record-check";
import { stateOf, type Match } from "../../base/match/match";
import type { Grid } from "../../grid/rules/game";
import { mightSchemas } from "../../might/files/game";
import type { Might } from "../../might/rules/game";

/** By the `game` of a record. */
export interface Games {
  might: Might;
  grid: Grid;
}

export type GameId = keyof Games;
export type AnyMatch = Match<Games[GameId]>;
export type OpenedGame = Result<AnyMatch, Problem>;

const SCHEMAS: { readonly [Id in GameId]: () => Promise<GameSchemas<Games[Id]>> } = {
  might: () => Promise.resolve(mightSchemas),
  grid: async () => (await import("../../grid/files/game")).gridSchemas,
};

const GAME_IDS = Object.keys(SCHEMAS) as GameId[];

/** Hands a match to its own game's entry in a table. */
export function byGame<T>(
  match: AnyMatch,
  table: { readonly [Id in GameId]: (match: Match<Games[Id]>) => T },
): T {
  return (table[match.record.game as GameId] as (match: AnyMatch) => T)(match);
}

export function notLoaded(): Refused<Problem> {
  return problem(
    "not-loaded",
    "The part of Might & Fate that plays this game could not be loaded. Check that it is still running, and reload the page.",
  );
}

/** Checks a stamped record of any game. Never rejects. */
export async function openAnyRecord(data: unknown): Promise<OpenedGame> {
  // Any game's reader can say what is wrong with a record that names no game of ours.
  const id = GAME_IDS.find((each) => isFields(data) && data.game === each) ?? "might";
  const schemas: GameSchemas<GameTypes> | null = await SCHEMAS[id]().catch(() => null);
  return schemas ? (openRecord(schemas, data) as OpenedGame) : notLoaded();
}

/** What to call a game that the players have not named. */
export function titleOf(match: AnyMatch): string {
  const { A, B } = stateOf(match).names;
  return `${A.warband} against ${B.warband}`;
}
