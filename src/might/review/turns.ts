import { SIDES } from "../../base/core/side";
import type { Turns } from "../../base/review/turns";
import { might, type Might } from "../rules/game";

export const mightTurns: Turns<Might> = {
  game: might,
  goesOn(command, { step }) {
    // A bid lasts for as long as the bidder keeps the choice.
    if (step.kind === "roll-off") return "die" in command && SIDES[command.die] === step.chooser;
    return "activation" in step || command.kind === "deploy";
  },
};
