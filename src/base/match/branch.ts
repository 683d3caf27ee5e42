import type { GameTypes } from "../core/game";
import { diceOf } from "./dice";
import { standingEntries } from "./history";
import { appended, withNextDice, type Match } from "./match";
import { seatsOf, withSeats } from "./seats";

/**
 * A new game that holds the first so many standing commands, with the same seats and kind of dice.
 * The new seed is an entry, so that the earlier faces can still be checked against the old one.
 */
export function branch<G extends GameTypes>(
  { record, moments: all }: Match<G>,
  commands: number,
  { id, seed }: { readonly id: string; readonly seed: number },
): Match<G> {
  const moments = all.slice(0, commands);
  const standing = standingEntries(record);
  const last = moments.at(-1)?.entry;
  const entries = last ? standing.slice(0, standing.indexOf(last) + 1) : [];
  const { game, revision, dice, setup, opening } = record;
  const cut = { record: { id, game, revision, dice, setup, opening, entries }, moments };
  const seated = withSeats(withNextDice(cut, []), seatsOf(record));
  return appended(seated, { kind: "dice", mode: diceOf(record).mode, seed }, moments);
}
