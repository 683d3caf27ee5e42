import type { GameRecords } from "../base/files/record";
import { mightSchemas } from "./files/game";
import { might, type Might } from "./rules/game";
import { scoreOf } from "./rules/victory";
import { explain } from "./words/refusals";

export const mightRecords: GameRecords<Might> = {
  game: might,
  schemas: mightSchemas,
  explain,
  score: scoreOf,
  winner: ({ step }) => (step.kind === "over" ? step.winner : null),
};
