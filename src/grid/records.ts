import type { GameRecords } from "../base/files/record";
import { gridSchemas } from "./files/game";
import { grid, type Grid } from "./rules/game";
import { explain } from "./words/refusals";

export const gridRecords: GameRecords<Grid> = {
  game: grid,
  schemas: gridSchemas,
  explain,
  score: ({ points }) => points,
  winner: ({ step }) => (step.kind === "over" ? step.winner : null),
};
