import type { GameTypes } from "../core/game";
import type { GameRecord, Played } from "./record";

/** What the log tells of: the commands that stand, and every take-back. `key` is the entry's place. */
export type Happening<G extends GameTypes> =
  | { readonly kind: "command"; readonly key: number; readonly entry: Played<G> }
  | { readonly kind: "take-back"; readonly key: number; readonly taken: Played<G> };

export function historyOf<G extends GameTypes>({ entries }: GameRecord<G>): Happening<G>[] {
  const told = new Map<number, Happening<G>>();
  const standing: { key: number; entry: Played<G> }[] = [];
  entries.forEach((entry, key) => {
    if (entry.kind === "seat") return;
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
