import { grid, type Grid } from "../../grid/rules/game";
import { might, type Might } from "../../might/rules/game";
import type { Arena } from "./game/play";

export const mightArena: Arena<Might> = {
  game: might,
  rollOff: { kind: "roll-off" },
  winner: ({ step }) => (step.kind === "over" ? step.winner : null),
};

export const gridArena: Arena<Grid> = {
  game: grid,
  rollOff: { kind: "roll-off" },
  winner: ({ step }) => (step.kind === "over" ? step.winner : null),
};
