import type { Dice } from "../../base/core/dice";
import { after, countDice, type Game } from "../../base/core/game";
import { ok, refuse } from "../../base/core/result";
import { opponent } from "../../base/core/side";
import { activate, turnOf } from "./activation";
import { rollAttack } from "./attack";
import { confirmDeployment, deploy } from "./deployment";
import { applyEdit } from "./edit";
import { move } from "./movement";
import { start } from "./start";
import { carryOn, endGame, rollOff } from "./turns";
import type { Command, Event, Refusal, Setup, State, StepOf, Verdict } from "./types";

export interface Grid {
  readonly setup: Setup;
  readonly state: State;
  readonly command: Command;
  readonly event: Event;
  readonly refusal: Refusal;
}

function act(state: State, step: StepOf<"act">, command: Command, dice: Dice): Verdict | null {
  const turn = turnOf(state);
  if (!turn.ok) return turn;
  if (command.kind === "move") return move(state, step, turn.value, command.path);
  if (command.kind === "attack") return rollAttack(state, step, turn.value, command.target, dice);
  if (command.kind !== "end") return null;
  return ok(after([{ kind: "activation-ended", figure: step.activation.figure }], carryOn(state, step)));
}

/** Null for a command that doesn't belong to this step. */
function answer(state: State, command: Command, dice: Dice): Verdict | null {
  const { step } = state;
  if (step.kind === "over") return null;
  if (command.kind === "concede") return ok(endGame(state, opponent(command.side), "conceded"));
  if (command.kind === "edit") return applyEdit(state, command.edit);
  switch (step.kind) {
    case "deploy":
      if (command.kind === "deploy") return deploy(state, step.side, command.places);
      return command.kind === "confirm-deployment" ? confirmDeployment(state, step.side) : null;
    case "roll-off-due":
      return command.kind === "roll-off" ? ok(rollOff(state, dice)) : null;
    case "activate":
      if (command.kind === "activate") return activate(state, step, command.figure);
      if (command.kind !== "pass") return null;
      return ok(
        after([{ kind: "passed", side: step.side, unused: step.left }], carryOn(state, { ...step, left: 0 })),
      );
    case "act":
      return act(state, step, command, dice);
  }
}

/** Every command is checked in full before it rolls, so a refusal uses no dice. */
export function apply(state: State, command: Command, dice: Dice): Verdict {
  return answer(state, command, dice) ?? refuse({ code: "not-now", step: state.step.kind });
}

export const grid: Game<Grid> = {
  id: "grid",
  revision: 1,
  start,
  pending: ({ step }) => ({ kind: step.kind, side: "side" in step ? step.side : null }),
  diceFor: (state, command) => countDice((dice) => apply(state, command, dice)),
  apply,
  view: (state) => state,
  viewEvents: (events) => events,
  hasSecrets: () => false,
  reveals: () => false,
};
