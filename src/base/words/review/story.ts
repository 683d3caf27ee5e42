import { SIDES, type PerSide } from "../../core/side";
import { count } from "../numbers";
import { phrase, type Phrase } from "../phrase";
import { sideNamed, type Sides } from "../sides";

/** "On the move: 3 fighters of one side and 1 of the other", or nothing if both amounts are 0. */
export function tally(
  sides: Sides,
  lead: string,
  amounts: PerSide<number>,
  word: (n: number) => string,
): Phrase[] {
  const parts = SIDES.filter((side) => amounts[side] > 0).flatMap(
    (side, index) => phrase`${index > 0 ? " and " : ""}${word(amounts[side])} ${sideNamed(sides, side)}`,
  );
  return parts.length > 0 ? [phrase`${lead}: ${parts}.`] : [];
}

export function movers(sides: Sides, moved: PerSide<number>, noun: string): Phrase[] {
  return tally(sides, "On the move", moved, (n) => `${count(n, noun)} of`);
}
