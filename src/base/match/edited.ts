import type { GameTypes } from "../core/game";
import { nextDice } from "./dice";
import { standingEntries } from "./history";
import type { GameRecord, Played } from "./record";

function isEdit({ command, loaded = 0 }: Played<GameTypes>): boolean {
  return loaded > 0 || (command as { readonly kind?: unknown }).kind === "edit";
}

/** Whether an edit or a loaded roll still stands, or loaded dice are waiting. */
export function wasEdited<G extends GameTypes>(record: GameRecord<G>): boolean {
  return (
    standingEntries(record).some((entry) => entry.kind === "command" && isEdit(entry)) ||
    nextDice({ record }).length > 0
  );
}
