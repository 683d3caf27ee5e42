import { download } from "../../shared/storage/download";
import { creaturesCsv } from "../files/write";
import type { Creature } from "../rules/creature";

export function downloadCreatures(creatures: readonly Creature[]): void {
  download("creatures.csv", creaturesCsv(creatures), "text/csv");
}
