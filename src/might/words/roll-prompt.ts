import { must } from "../../base/core/result";
import { count } from "../../base/words/numbers";
import { phrase } from "../../base/words/phrase";
import { rollOffPrompt, type RollPrompt } from "../../base/words/roll-prompt";
import { sideNamed } from "../../base/words/sides";
import { turnOf } from "../rules/activation";
import { planAttack } from "../rules/attack";
import type { Command, Spend } from "../rules/command";
import { planSpend } from "../rules/fate";
import { fighterOf } from "../rules/fighters";
import type { State } from "../rules/state";
import { named } from "./names";

const REROLLED = { "roll-off": "roll-off die", action: "action die", attack: "attack die" };

function actionCall(state: State, id: string): RollPrompt {
  const { side, profile } = fighterOf(state, id);
  const extra =
    profile.extraActions > 0 ? ` Its ${count(profile.extraActions, "extra action")} will be added.` : "";
  return {
    title: phrase`${sideNamed(state, side)}: roll 1 die`,
    purpose: phrase`For the actions of ${named(state, id)}, who can then move and attack.${extra}`,
    dice: ["Action die"],
  };
}

function attackCall(state: State, target: string, dice: number): RollPrompt | null {
  const turn = turnOf(state);
  const plan = turn.ok ? planAttack(state, turn.value, target, dice) : turn;
  if (!plan.ok) return null;
  const { attacker, melee } = plan.value;
  return {
    title: phrase`${sideNamed(state, fighterOf(state, attacker).side)}: roll ${count(dice, "die", "dice")}`,
    purpose: phrase`${named(state, attacker)} ${melee ? "strikes" : "shoots at"} ${named(state, target)}.`,
    dice: Array.from({ length: dice }, (_, index) => `Die ${index + 1}`),
  };
}

function rerollCall(state: State, spend: Spend): RollPrompt | null {
  const plan = planSpend(state, spend);
  if (!plan.ok) return null;
  const { side, roll, die } = plan.value;
  return {
    title: phrase`${sideNamed(state, side)}: reroll 1 die`,
    purpose: phrase`1 Fate rerolls the ${REROLLED[roll]} that shows ${die.face}.`,
    dice: ["Reroll"],
  };
}

/** For a command that is allowed, and rolls. */
export function rollPrompt(state: State, command: Command): RollPrompt {
  if (command.kind === "activate") return actionCall(state, command.fighter);
  if (command.kind === "attack") return must(attackCall(state, command.target, command.dice), "attack");
  if (command.kind === "reroll") return must(rerollCall(state, command), "die to reroll");
  const prize = state.round === 0 ? "places the next shrine" : `goes first in round ${state.round}`;
  return rollOffPrompt(state, `One die each. The higher ${prize}.`);
}
