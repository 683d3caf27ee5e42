import type { Bots, Computer } from "../../base/core/bot";
import type { Grid } from "../rules/game";
import { master } from "./master/master";
import { novice } from "./novice";
import { veteran } from "./veteran";

export const gridBots: Bots<Grid> = { novice, veteran, master };

export const gridComputer: Computer<Grid> = {
  bots: gridBots,
  actor: ({ step }, commands) =>
    "activation" in step
      ? step.activation.figure
      : commands.find((command) => command.kind === "activate")?.figure,
};
