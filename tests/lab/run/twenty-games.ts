import type { GameTypes } from "../../../src/base/core/game";
import { writeRecord } from "../../../src/base/files/record";
import { playGame } from "../../../src/lab/run/games";
import { gridMatchUp, mightMatchUp } from "../../../src/lab/run/match-ups";
import { defaultOptions } from "../../../src/might/rules/options";

/** Whole records, so that a difference in the last digit of one position shows. */
export function twentyGames(): (string | null)[] {
  const matchUps = [mightMatchUp(), mightMatchUp(undefined, defaultOptions("competitive")), gridMatchUp()];
  return Array.from({ length: 20 }, (_, index) => {
    const bots = [index < 12 ? "veteran" : "novice", "novice"] as const;
    const match = playGame({ ...matchUps[index % 3]!, bots, seed: 7 }, index).match();
    return match && writeRecord<GameTypes>(match.record);
  });
}
