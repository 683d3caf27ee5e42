import type { GameTypes } from "../core/game";
import type { Level } from "../core/level";
import { perSide, SIDES, type PerSide } from "../core/side";
import { appended, type Match } from "./match";
import type { GameRecord, Seated } from "./record";

/** The level at which the computer plays each side, or null for a person. */
export type Seats = PerSide<Level | null>;

export function seatsOf<G extends GameTypes>({ entries }: GameRecord<G>): Seats {
  const levelOf = (side: Seated["side"]): Level | null =>
    entries.findLast((entry): entry is Seated => entry.kind === "seat" && entry.side === side)?.level ?? null;
  return perSide(levelOf);
}

export function withSeats<G extends GameTypes>(match: Match<G>, seats: Seats): Match<G> {
  const before = seatsOf(match.record);
  return SIDES.filter((side) => seats[side] !== before[side]).reduce(
    (seated, side) => appended(seated, { kind: "seat", side, level: seats[side] }, seated.moments),
    match,
  );
}
