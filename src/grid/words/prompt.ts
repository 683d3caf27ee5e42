import { phrase, type Accent, type Phrase } from "../../base/words/phrase";
import { sideNamed } from "../../base/words/sides";
import { turnOf, type Turn } from "../rules/activation";
import { attacksOpen } from "../rules/attack";
import { movesOpen } from "../rules/movement";
import { isLastTurn } from "../rules/turns";
import type { Figure, State } from "../rules/types";
import { figureName } from "./names";

export function stageOf(state: State): string {
  const { round, step } = state;
  if (step.kind === "over") return "Game over";
  if (isLastTurn(state)) return "Last turn";
  return round === 0 ? "Set-up" : `Turn ${round}`;
}

/** The one sentence that says whose turn it is and what they can do. */
export function prompt(state: State, placing?: Figure): Phrase {
  const { step } = state;
  if (step.kind === "over")
    return step.winner === "draw" ? ["A draw"] : ["Victory to ", sideNamed(state, step.winner)];
  if (step.kind === "roll-off-due") return ["Roll off: the lower roll goes first"];
  return [sideNamed(state, step.side), ...phrase`: ${task(state, placing)}`];
}

function called(figure: Figure): Accent {
  return { text: figureName(figure), tone: figure.side };
}

function task(state: State, placing: Figure | undefined): string | Phrase {
  const turn = turnOf(state);
  if (turn.ok) return choices(state, turn.value);
  if (state.step.kind === "activate") return "pick a figure to activate";
  return placing ? phrase`place ${called(placing)} in your rows` : "drag to rearrange, then confirm";
}

function choices(state: State, turn: Turn): Phrase {
  const name = called(turn.figure);
  const attacks = attacksOpen(state, turn).length > 0;
  if (movesOpen(state, turn).length > 0)
    return phrase`move ${name}, or ${attacks ? "pick a target" : "end the activation"}`;
  return attacks ? phrase`pick a target for ${name}` : phrase`end the activation of ${name}`;
}
