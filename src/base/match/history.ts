import type { GameTypes } from "../core/game";
import { isSetting, type Entry, type GameRecord, type Played } from "./record";

/** What the log tells of: the commands that stand, and every take-back. `key` is the entry's place. */
type Happening<G extends GameTypes> =
  | { readonly kind: "command"; readonly key: number; readonly entry: Played<G> }
  | { readonly kind: "take-back"; readonly key: number; readonly taken: Played<G> };

export function historyOf<G extends GameTypes>({ entries }: GameRecord<G>): Happening<G>[] {
  const told = new Map<number, Happening<G>>();
  const standing: { key: number; entry: Played<G> }[] = [];
  entries.forEach((entry, key) => {
    if (isSetting(entry)) return;
    if (entry.kind === "command") {
      standing.push({ key, entry });
      told.set(key, { kind: "command", key, entry });
      return;
    }
    const removed = standing.splice(entry.to);
    for (const each of removed) told.delete(each.key);
    const taken = removed.find((each) => each.entry.faces.length > 0)?.entry;
    if (entry.kind === "take-back" && taken) told.set(key, { kind: "take-back", key, taken });
  });
  return [...told.values()];
}

/** The entries without the commands that were undone, and without the undoing. */
export function standingEntries<G extends GameTypes>(record: GameRecord<G>): Entry<G>[] {
  const standing = new Set(historyOf(record).flatMap(({ kind, key }) => (kind === "command" ? [key] : [])));
  return record.entries.filter((entry, key) => isSetting(entry) || standing.has(key));
}
