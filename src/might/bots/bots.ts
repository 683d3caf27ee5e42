import type { Bots, Computer } from "../../base/core/bot";
import type { Might } from "../rules/game";
import { master } from "./master/master";
import { novice } from "./novice";
import { veteran } from "./veteran";

export const mightBots: Bots<Might> = { novice, veteran, master };

export const mightComputer: Computer<Might> = {
  bots: mightBots,
  actor: ({ step }, commands) =>
    "activation" in step
      ? step.activation.fighter
      : commands.find((command) => command.kind === "activate")?.fighter,
};
