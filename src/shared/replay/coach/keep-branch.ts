import { branch } from "../../../base/match/branch";
import { diceOf } from "../../../base/match/dice";
import { withDiceMode, type Match } from "../../../base/match/match";
import { seatsOf, withSeats } from "../../../base/match/seats";
import type { Named } from "../../../base/words/sides";
import { nameAfter, saveGame } from "../../library/games";
import { freshIdentity } from "../../storage/identity";

/** Keeps `line` as a new game, with the original's seats and kind of dice, and gives its id. */
export function keepAsBranchOf<G extends Named>(original: Match<G>, line: Match<G>): string {
  const cut = branch(line, line.moments.length, freshIdentity());
  const { record } = withDiceMode(withSeats(cut, seatsOf(original.record)), diceOf(original.record).mode);
  saveGame(record);
  return nameAfter(original, record.id, "played on");
}
