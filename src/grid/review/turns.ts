import type { Turns } from "../../base/review/turns";
import { grid, type Grid } from "../rules/game";

export const gridTurns: Turns<Grid> = {
  game: grid,
  goesOn: ({ kind }, { step }) => step.kind === "act" || kind === "deploy",
};
