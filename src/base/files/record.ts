import type { Game, GameTypes } from "../core/game";
import { ok, type Refused, type Result } from "../core/result";
import type { PerSide, Side } from "../core/side";
import { standingEntries } from "../match/history";
import { openMatch, type Match } from "../match/match";
import type { GameRecord } from "../match/record";
import type { Saying } from "../words/phrase";
import type { Named } from "../words/sides";
import { isFields, migrate, withHeader, type Fields, type Format } from "./format";
import { withRecordOptionsFilled } from "./options";
import { problem, quoted, type Problem } from "./problem";
import { isTooLarge, readJson, type Contents } from "./read";
import { recordFlaw, type GameSchemas } from "./record-check";

/** Stored games grow in place, so a new version also needs a database upgrade that migrates them. */
export const RECORD_FORMAT: Format = { name: "might-and-fate/game", noun: "saved game", migrations: [] };

export const MAX_COMMANDS = 20_000;

export function tooLong(): Refused<Problem> {
  return problem(
    "too-large",
    `This game is longer than the limit of ${MAX_COMMANDS.toLocaleString("en-GB")} commands.`,
  );
}

export function isTooLong(data: unknown): boolean {
  if (!isFields(data) || !Array.isArray(data.entries)) return false;
  return data.entries.filter((entry) => isFields(entry) && entry.kind === "command").length > MAX_COMMANDS;
}

/** A record brought up to the present version and options, but not yet checked. */
export function recordBody(game: GameSchemas<GameTypes>, data: unknown): Result<Fields, Problem> {
  const body = migrate(RECORD_FORMAT, data);
  if (!body.ok) return body;
  const record = withRecordOptionsFilled(body.value, game.olderOptions);
  const { opening } = record;
  return game.olderState && isFields(opening) && isFields(opening.state)
    ? ok({ ...record, opening: { ...opening, state: game.olderState(opening.state) } })
    : ok(record);
}

/** Checks a record, with its header, from a file or from storage, and opens it. It runs no rule. */
export function openRecord<G extends GameTypes>(
  game: GameSchemas<G>,
  data: unknown,
): Result<Match<G>, Problem> {
  const body = recordBody(game, data);
  if (!body.ok) return body;
  const played = body.value.game;
  if (typeof played === "string" && played !== game.id) {
    return problem(
      "later-version",
      `This is a game of ${quoted(played)}, which this copy of Might & Fate can't play. A later one may.`,
    );
  }
  const flaw = recordFlaw(game, body.value);
  if (flaw) return problem("damaged", `This saved game is damaged: ${flaw.text}.`);
  return ok(openMatch(body.value as unknown as GameRecord<G>));
}

/** A file's record, within the limits but not yet checked. */
export function recordIn(contents: Contents): Result<unknown, Problem> {
  const data = readJson(contents);
  return data.ok && isTooLong(data.value) ? tooLong() : data;
}

/** Undo can grow a record without end. Past the limits, leaving out what was undone lets it be read back. */
export function writeRecord<G extends GameTypes>(record: GameRecord<G>): string {
  const whole = JSON.stringify(withHeader(RECORD_FORMAT, record));
  if (!isTooLarge(whole) && !isTooLong(record)) return whole;
  return JSON.stringify(withHeader(RECORD_FORMAT, { ...record, entries: standingEntries(record) }));
}

/** All that it takes to read a game's records, check them and say how they stand. */
export interface GameRecords<G extends Named> {
  readonly game: Game<G>;
  readonly schemas: GameSchemas<G>;
  explain(refusal: G["refusal"], view: G["state"]): Saying;
  score(view: G["state"]): PerSide<number>;
  winner(view: G["state"]): Side | "draw" | null;
}

/** The game that a record claims to be of. Any game's reader can say what is wrong with one that names none. */
export function gameNamedIn<T>(data: unknown, games: readonly [T, ...T[]], idOf: (game: T) => string): T {
  return games.find((game) => isFields(data) && data.game === idOf(game)) ?? games[0];
}
