import { phrase } from "../../base/words/phrase";
import { rollOffPrompt, type RollPrompt } from "../../base/words/roll-prompt";
import type { Command, State } from "../rules/types";
import { named } from "./names";

/** For a command that is allowed, and rolls. */
export function rollPrompt(state: State, command: Command): RollPrompt {
  if (command.kind !== "attack" || state.step.kind !== "act") {
    return rollOffPrompt(state, "One die each, for the number of activations. The lower goes first.");
  }
  const attacker = named(state, state.step.activation.figure);
  const target = named(state, command.target);
  return {
    title: ["Both sides roll"],
    purpose: phrase`${attacker} attacks ${target}. One die each.`,
    dice: [attacker, target],
  };
}
