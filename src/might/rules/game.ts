import type { Dice } from "../../base/core/dice";
import { countDice, type Game, type Pending } from "../../base/core/game";
import { ok, refuse } from "../../base/core/result";
import { activate, defend, endActivation, turnOf, type Turn } from "./activation";
import { acceptAttack, rollAttack } from "./attack";
import type { Command } from "./command";
import { applyEdit } from "./edit";
import type { Event } from "./event";
import { spendFate } from "./fate";
import { pickMissions } from "./mission-picks";
import { move } from "./movement";
import type { Verdict } from "./outcome";
import type { Refusal } from "./refusal";
import { acceptRollOff, rollOff } from "./roll-off";
import { finish, loot, mark } from "./round";
import { hasSecrets, reveals, viewOf } from "./secrets";
import { confirmDeployment, deploy, pickEdge, placeShrine } from "./set-up";
import { start } from "./start";
import type { Setup, State } from "./state";
import { concede } from "./victory";

export interface Might {
  readonly setup: Setup;
  readonly state: State;
  readonly command: Command;
  readonly event: Event;
  readonly refusal: Refusal;
}

export function pending({ step }: State): Pending {
  if (step.kind === "roll-off") return { kind: step.kind, side: step.chooser };
  return { kind: step.kind, side: "side" in step ? step.side : null };
}

function inTurn(state: State, act: (turn: Turn) => Verdict): Verdict {
  const turn = turnOf(state);
  return turn.ok ? act(turn.value) : turn;
}

/** Every command is checked in full before it rolls, so a refusal uses no dice. */
export function apply(state: State, command: Command, dice: Dice): Verdict {
  const { step } = state;
  switch (command.kind) {
    case "activate":
      return activate(state, command.fighter, dice);
    case "move":
      return inTurn(state, (turn) => move(state, turn, command.path));
    case "attack":
      return inTurn(state, (turn) => rollAttack(state, turn, command.target, command.dice, dice));
    case "defend":
      return inTurn(state, (turn) => defend(state, turn));
    case "end":
      return inTurn(state, (turn) => ok(endActivation(state, turn)));
    case "raise":
    case "reroll":
      return spendFate(state, command, dice);
    case "edit":
      return applyEdit(state, command.edit);
    case "accept":
      if (step.kind === "attack-roll") return ok(acceptAttack(state, step));
      if (step.kind === "roll-off") return ok(acceptRollOff(state, step));
      break;
    case "roll-off":
      if (step.kind === "roll-off-due") return ok(rollOff(state, dice));
      break;
    case "place-shrine":
      if (step.kind === "shrine") return placeShrine(state, step.side, command.at);
      break;
    case "pick-edge":
      if (step.kind === "edge") return pickEdge(state, step.side, command.edge);
      break;
    case "pick-missions":
      if (step.kind === "missions") return pickMissions(state, step, command.picks);
      break;
    case "mark":
      if (step.kind === "mark") return mark(state, step.side, command.fighters);
      break;
    case "loot":
      if (step.kind === "loot") return loot(state, step.side, command.markers);
      break;
    case "deploy":
      if (step.kind === "deploy") return deploy(state, step.side, command.places);
      break;
    case "confirm-deployment":
      if (step.kind === "deploy") return confirmDeployment(state, step.side);
      break;
    case "finish":
      if (step.kind === "activate" || step.kind === "act") return finish(state);
      break;
    case "concede":
      if (step.kind !== "over") return ok(concede(state, command.side));
      break;
  }
  return refuse({ code: "not-now", step: step.kind });
}

export const might: Game<Might> = {
  id: "might",
  revision: 1,
  start,
  pending,
  diceFor: (state, command) => countDice((dice) => apply(state, command, dice)),
  apply,
  view: viewOf,
  // What is secret gives no event.
  viewEvents: (events) => events,
  hasSecrets,
  reveals,
};
