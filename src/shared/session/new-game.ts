// What starting a game takes, whichever game it is.
import type { Game, GameTypes } from "../../base/core/game";
import { ok, type Result } from "../../base/core/result";
import { opponent, perSide, type PerSide } from "../../base/core/side";
import { branch } from "../../base/match/branch";
import { startMatch, withDiceMode, type Match } from "../../base/match/match";
import type { DiceMode, GameRecord } from "../../base/match/record";
import { withSeats, type Seats } from "../../base/match/seats";
import { saveGame } from "../library/games";
import { freshIdentity } from "../storage/identity";

export const PEOPLE: Seats = { A: null, B: null };

export interface Rematch {
  readonly swap: boolean;
  /** Those of the last game, unless given. */
  readonly seats?: Seats;
}

/** Gives the game's id. */
export function saveNewGame(match: Match<GameTypes>, seats: Seats, dice: DiceMode): string {
  const { record } = withDiceMode(withSeats(match, seats), dice);
  saveGame(record);
  return record.id;
}

/** Starts and keeps a game that the players will set up. Gives its id. */
type Begin<G extends GameTypes> = (
  setup: G["setup"],
  seats?: Seats,
  dice?: DiceMode,
) => Result<string, G["refusal"]>;

export function starterFor<G extends GameTypes>(game: Game<G>): Begin<G> {
  return (setup, seats = PEOPLE, dice = "seeded") => {
    const match = startMatch(game, setup, freshIdentity());
    return match.ok ? ok(saveNewGame(match.value, seats, dice)) : match;
  };
}

/** A name typed for a side that then went to the computer is not the computer's. */
export function peopleOf(players: PerSide<string>, seats: Seats): PerSide<string> {
  return perSide((side) => (seats[side] ? "" : players[side]));
}

export function allowed<T>(result: Result<T, { readonly code: string }>): T {
  if (!result.ok) throw new Error(`The game could not be set up: ${result.refusal.code}`);
  return result.value;
}

export function swapped<T>(pair: PerSide<T>): PerSide<T> {
  return perSide((side) => pair[opponent(side)]);
}

/** Whether the game was set up for the players. */
export function wasQuick({ entries: [first] }: GameRecord<GameTypes>): boolean {
  return first?.kind === "command" && first.automatic === true;
}

/** A new game with fresh dice, from the first position that passes the test. Null if there has been none. */
export function branchAt<G extends GameTypes>(
  match: Match<G>,
  test: (state: G["state"]) => boolean,
): Match<G> | null {
  const commands = [match.record.opening, ...match.moments].findIndex(({ state }) => test(state));
  return commands < 0 ? null : branch(match, commands, freshIdentity());
}

/** Gives the game's id. */
export function saveBranch({ record }: Match<GameTypes>): string {
  saveGame(record);
  return record.id;
}
