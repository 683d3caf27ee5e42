import type { Look } from "../../base/core/scenery";
import { capital } from "../../base/words/phrase";
import type { TerrainKind } from "../rules/terrain";

export const KIND_EFFECTS: Readonly<Record<TerrainKind, string>> = {
  solid: "Blocks movement and sight.",
  cover: "Gives cover, and halves speed.",
  rough: "Halves speed.",
  water: "Blocks movement, but not sight.",
};

export function lookName(look: Look): string {
  return capital(look.replace("-", " "));
}
