// What starting a game takes, whichever game it is.
import type { GameTypes } from "../core/game";
import type { Result } from "../core/result";
import { opponent, perSide, type PerSide } from "../core/side";
import type { Match } from "../match/match";
import type { GameRecord } from "../match/record";
import { keepGame } from "./games";

/** Gives the game's id. */
export function kept({ record }: Match<GameTypes>): string {
  keepGame(record);
  return record.id;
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
