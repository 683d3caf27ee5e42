// Where a game's next faces come from.
import type { GameTypes } from "../core/game";
import { standingEntries } from "./history";
import type { DiceChanged, GameRecord } from "./record";

export function diceOf<G extends GameTypes>({ dice, entries }: GameRecord<G>): Omit<DiceChanged, "kind"> {
  return entries.findLast((entry) => entry.kind === "dice") ?? dice;
}

/** The loaded faces that have yet to be rolled. Taking a roll back puts its faces back among them. */
export function nextDice<G extends GameTypes>({
  record,
}: {
  readonly record: GameRecord<G>;
}): readonly number[] {
  const load = record.entries.findLast((entry) => entry.kind === "load");
  if (!load) return [];
  const standing = standingEntries(record);
  const since = standing.slice(standing.lastIndexOf(load));
  return load.faces.slice(since.flatMap((entry) => (entry.kind === "command" ? entry.faces : [])).length);
}
