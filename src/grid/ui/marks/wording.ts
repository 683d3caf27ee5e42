import { count, percent } from "../../../base/words/numbers";
import { oddsOf } from "../../rules/attack";
import type { Attack, Refusal } from "../../rules/types";

function chanceOfAtLeast(attack: Attack, least: number): string {
  const odds = oddsOf(attack);
  // Summed thirty-sixths may fall just short of a certainty.
  if (odds.every(({ damage }) => damage >= least)) return percent(1);
  return percent(odds.reduce((sum, { damage, chance }) => (damage >= least ? sum + chance : sum), 0));
}

export function chanceToWound(attack: Attack): string {
  return chanceOfAtLeast(attack, 1);
}

export function oddsInWords(attack: Attack): string {
  return `${chanceToWound(attack)} to wound, ${chanceOfAtLeast(attack, attack.targetLife)} to slay`;
}

/** A refusal in the few words of a label on the board. A click gives the whole reason. */
export function briefly(refusal: Refusal): string | null {
  switch (refusal.code) {
    case "too-far":
      return `Too far: ${count(refusal.squares, "square")}, speed ${refusal.speed}`;
    case "out-of-range":
      return `Out of range: ${count(refusal.distance, "square")}, range ${refusal.range}`;
    case "cannot-enter":
      return refusal.terrain === "objective" ? "An objective: stand next to it" : refusal.terrain && "A wall";
    case "hidden":
      return "Hidden by a wall";
    case "pinned":
      return "Can’t leave an enemy’s side after attacking";
    case "disengaged":
      return "Attack forfeited";
    case "already-attacked":
      return "The attack is made";
    case "already-activated":
      return "Has had its activation";
    case "occupied":
      return "That square is taken";
    case "outside-zone":
      return "Outside your two rows";
    default:
      return null;
  }
}
