import type { Random } from "../../base/core/dice";
import type { Command } from "../rules/command";
import { DEFAULT_OPTIONS } from "../rules/options";
import { undeployed } from "../rules/set-up";
import type { Setup, State } from "../rules/state";
import { BROKEN_KEEP, TEMPLE_MEADOW } from "./battlefields";
import { deploymentFor, shrineFor } from "./placing";
import { randomMissions } from "./random-missions";
import { DRAGON_TEMPLE, INVADERS } from "./warbands";

/** The author's two warbands and the author's rules, on the first battlefield. */
export const QUICK_SETUP: Setup = {
  options: DEFAULT_OPTIONS,
  battlefield: TEMPLE_MEADOW,
  players: { A: "", B: "" },
  warbands: { A: DRAGON_TEMPLE, B: INVADERS },
};

/** Quick game and the first solo game. The ground and a handicap make the two even: see docs/findings.md. */
export const FAIR_SETUP: Setup = {
  ...QUICK_SETUP,
  options: { ...DEFAULT_OPTIONS, startingFateA: 11 },
  battlefield: BROKEN_KEEP,
};

/** The next step of a set-up that is played for both sides, with A in the south and B in the north. */
export function quickCommand(state: State, random: Random): Command {
  const { step } = state;
  switch (step.kind) {
    case "shrine":
      return { kind: "place-shrine", at: shrineFor(state, random) };
    case "edge":
      return { kind: "pick-edge", edge: step.side === "A" ? "south" : "north" };
    case "missions":
      return { kind: "pick-missions", picks: randomMissions(state, step.side, random) };
    case "deploy":
      return undeployed(state, step.side).length > 0
        ? { kind: "deploy", places: deploymentFor(state, step.side, random) }
        : { kind: "confirm-deployment" };
    default:
      return { kind: "roll-off" };
  }
}
