import type { Game, GameTypes } from "../core/game";
import { LEVELS, type Level } from "../core/level";
import { opponent, perSide, SIDES, type PerSide, type Side } from "../core/side";
import { appended, stateOf, type Match } from "./match";
import type { GameRecord, Seated } from "./record";

/** The level at which the computer plays each side, or null for a person. */
export type Seats = PerSide<Level | null>;

export function seatsOf<G extends GameTypes>({ entries }: GameRecord<G>): Seats {
  const levelOf = (side: Side): Level | null =>
    entries.findLast((entry): entry is Seated => entry.kind === "seat" && entry.side === side)?.level ?? null;
  return perSide(levelOf);
}

export interface ComputerSeat {
  readonly side: Side;
  readonly level: Level;
}

/** Null when the next choice is a person's, or nobody's. */
export function computerToPlay<G extends GameTypes>(game: Game<G>, match: Match<G>): ComputerSeat | null {
  const { side } = game.pending(stateOf(match));
  const level = side && seatsOf(match.record)[side];
  return side && level && { side, level };
}

export function withSeats<G extends GameTypes>(match: Match<G>, seats: Seats): Match<G> {
  const before = seatsOf(match.record);
  return SIDES.filter((side) => seats[side] !== before[side]).reduce(
    (seated, side) => appended(seated, { kind: "seat", side, level: seats[side] }, seated.moments),
    match,
  );
}

/** The seats one level up, if a person has beaten the computer and it can play better. */
export function stepUp(
  seats: Seats,
  winner: Side | "draw",
): { beaten: Level; level: Level; seats: Seats } | null {
  if (winner === "draw" || seats[winner]) return null;
  const beaten = seats[opponent(winner)];
  const level = beaten && LEVELS[LEVELS.indexOf(beaten) + 1];
  return level ? { beaten, level, seats: { ...seats, [opponent(winner)]: level } } : null;
}
