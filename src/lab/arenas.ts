import { grid, type Grid } from "../rules/grid/game";
import { might, type Might } from "../rules/might/game";
import type { Arena } from "./play";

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
