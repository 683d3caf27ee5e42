import type { Side } from "../../base/core/side";
import { phrase, type Accent, type Phrase, type Saying } from "../../base/words/phrase";
import { sideNamed } from "../../base/words/sides";
import { actionsLeft, turnOf, type Turn } from "../rules/activation";
import { inchesFor } from "../rules/movement";
import { leaderOf } from "../rules/roll-off";
import { isLastRound, wipedOutSide } from "../rules/round";
import type { Fighter, State } from "../rules/state";
import { attacksOpen } from "../rules/targets";
import { fighterName, named } from "./names";
import { shrinesDue } from "./placing";

export function stageOf(state: State): string {
  const { round, options, step } = state;
  if (step.kind === "over") return "Game over";
  if (isLastRound(state)) return "Last round";
  return round === 0 ? "Set-up" : `Round ${round} of ${options.rounds}`;
}

/** The one sentence that says whose turn it is and what they can do. */
export function prompt(state: State, placing: Fighter | undefined): Phrase {
  const { step } = state;
  if (step.kind === "over")
    return step.winner === "draw" ? ["A draw"] : ["Victory to ", sideNamed(state, step.winner)];
  if (step.kind === "roll-off-due")
    return [
      state.round === 0 ? "Roll off to see who places the next shrine" : "Roll off to see who goes first",
    ];
  return [
    sideNamed(state, step.kind === "roll-off" ? step.chooser : step.side),
    ...phrase`: ${task(state, placing)}`,
  ];
}

function called(fighter: Fighter): Accent {
  return { text: fighterName(fighter), tone: fighter.side };
}

function task(state: State, placing: Fighter | undefined): string | Phrase {
  const { step } = state;
  const turn = turnOf(state);
  if (turn.ok) return choices(state, turn.value);
  switch (step.kind) {
    case "shrine":
      return `place ${state.options.mirroredShrines ? "shrines" : "shrine"} ${shrinesDue(state)}`;
    case "edge":
      return "pick the edge to deploy on";
    case "missions":
      return state.options.missions === "themed"
        ? "pick the missions you agreed"
        : "pick your secret missions";
    case "mark":
      return "mark enemy leaders for Assassination";
    case "loot":
      return "loot shrines, or leave them";
    case "deploy":
      return placing ? phrase`place ${called(placing)} in your zone` : "drag to rearrange, then confirm";
    case "roll-off":
      return leaderOf(step.dice)
        ? "spend Fate to catch up, or accept"
        : "spend Fate to break the tie, or accept";
    case "attack-roll":
      return "spend Fate on a die, or accept the roll";
    default:
      return wipedOutSide(state) ? "activate a fighter, or finish now" : "pick a fighter to activate";
  }
}

function choices(state: State, turn: Turn): Phrase {
  const name = called(turn.fighter);
  const moves = inchesFor(state, turn) > 0;
  const attacks = actionsLeft(turn.activation) > 0 && attacksOpen(state, turn).length > 0;
  if (moves) return phrase`drag ${name} to move, or ${attacks ? "pick a target" : "end the activation"}`;
  return attacks ? phrase`pick a target for ${name}` : phrase`end the activation of ${name}`;
}

/** In place of the offer of Fate, at the roll-off that opens a game. */
export function openingPrompt(state: State, first: Side): Phrase {
  return [sideNamed(state, first), " to go first: accept the roll-off to begin"];
}

export function trayPrompt(state: State, side: Side, target: string): Phrase {
  return [sideNamed(state, side), ": choose how many dice to roll at ", named(state, target)];
}

export function endFirst(state: State, active: Fighter): Saying {
  return { phrase: [named(state, active.id), " is still active. End that activation first."], rule: "M16" };
}
