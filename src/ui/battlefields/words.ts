import type { Look } from "../../core/scenery";
import type { TerrainKind } from "../../rules/might/terrain";
import { capital } from "../../words/phrase";

export const KIND_EFFECTS: Readonly<Record<TerrainKind, string>> = {
  solid: "Blocks movement and sight.",
  cover: "Gives cover, and halves speed.",
  rough: "Halves speed.",
  water: "Blocks movement, but not sight.",
};

export function lookName(look: Look): string {
  return capital(look.replace("-", " "));
}
