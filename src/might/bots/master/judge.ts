import { FACES, type Random } from "../../../base/core/dice";
import { blend, meanOf, type Judge, type Outlook } from "../../../base/core/judge";
import { must } from "../../../base/core/result";
import type { Side } from "../../../base/core/side";
import type { Network } from "../../../base/learning/network";
import { turnOf } from "../../rules/activation";
import { landBlow } from "../../rules/attack";
import type { Command } from "../../rules/command";
import { findStanding } from "../../rules/fighters";
import { apply, pending, type Might } from "../../rules/game";
import { oddsOf } from "../../rules/odds";
import type { State } from "../../rules/state";
import { forecastFor } from "../scorer/forecast";
import { prepare } from "../scorer/preparing";
import { MASTER_WEIGHTS } from "../scorer/weights";
import { fighterChoices, turnChoices, type Effort, type Ranked, type Thinking } from "./activating";
import { atRoundOne, deployChoice, linedUp } from "./deploying";
import { glanceWith } from "./glance";
import { activationOf } from "./prospects";
import { edgeChoices, playedOut, siteChoices } from "./siting";
import { rollChoices, rollOffChoices } from "./spending";

export const FULL_EFFORT: Effort = {
  fighters: 8,
  picking: { rough: 6, exact: 0 },
  thorough: true,
  acting: { rough: 40, exact: 4 },
  replies: 4,
  passes: 5,
  spends: true,
};

/** The set-up is played out so many times to judge one step of it. */
const PLAYOUTS = 12;

export function judgeWith(network: Network, effort: Effort = FULL_EFFORT): Judge<Might> {
  function unranked(state: State, side: Side, random: Random, replies: number): Ranked[] {
    const { step } = state;
    const glance = glanceWith(network, side);
    if (step.kind === "shrine") return siteChoices(glance, state, side, random);
    if (step.kind === "edge") return edgeChoices(glance, state, side, random);
    if (step.kind === "deploy") return [deployChoice(glance, state, side, effort.passes, random)];
    const prepared = prepare(state, side, random);
    if (prepared) return [{ ...prepared, outlook: glance(state), worth: 0 }];
    const forecast = forecastFor(state, side, MASTER_WEIGHTS);
    const thinking: Thinking = { forecast, glance, effort: { ...effort, replies } };
    if (step.kind === "roll-off") return rollOffChoices(thinking, step);
    if (step.kind === "attack-roll") return rollChoices(thinking, step);
    const turn = turnOf(state);
    return turn.ok ? turnChoices(thinking, turn.value) : fighterChoices(thinking);
  }

  function choices(state: State, side: Side, random: Random, replies = effort.replies): Ranked[] {
    return pending(state).side === side
      ? unranked(state, side, random, replies).sort((one, other) => other.worth - one.worth)
      : [];
  }

  /** Of a state in which the side may have more to decide before the network's next moment. */
  function carryingOn(state: State, side: Side, random: Random): Outlook {
    const glance = glanceWith(network, side);
    const { step } = state;
    if (step.kind === "shrine" || step.kind === "edge")
      return meanOf(
        Array.from({ length: step.kind === "edge" ? 1 : PLAYOUTS }, () =>
          playedOut(glance, state, side, random),
        ),
      );
    const open = step.kind === "act" || step.kind === "attack-roll" || step.kind === "roll-off";
    // Replies pick among plans, and are no part of an outlook.
    return (open ? choices(state, side, random, 0)[0]?.outlook : undefined) ?? glance(state);
  }

  /** Each Might that it could leave, and what the rest of the activation should add after the likeliest. */
  function attacking(rolled: State, side: Side, random: Random): Outlook {
    const glance = glanceWith(network, side);
    if (rolled.step.kind !== "attack-roll") return glance(rolled);
    const { attack, dice, activation } = rolled.step;
    const acting: State = { ...rolled, step: { kind: "act", side, activation } };
    const results = oddsOf(attack, dice.length, rolled.options)
      .outcomes.map(({ might, chance }) => ({ chance, state: landBlow(acting, attack, might).state }))
      .sort((one, other) => other.chance - one.chance);
    const { state: likeliest } = must(results[0], "outcome");
    return blend([
      ...results.map(({ chance, state }) => [chance, glance(state)] as const),
      [1, carryingOn(likeliest, side, random)],
      [-1, glance(likeliest)],
    ]);
  }

  function weigh(state: State, side: Side, command: Command, random: Random): Outlook {
    const glance = glanceWith(network, side);
    const after = (face: number): State => {
      const outcome = apply(state, command, () => face);
      if (!outcome.ok) throw new Error(`Only a legal command can be weighed: ${outcome.refusal.code}`);
      return outcome.value.state;
    };
    const fighter = command.kind === "activate" ? findStanding(state, command.fighter) : null;
    if (fighter?.ok)
      return activationOf(forecastFor(state, side, MASTER_WEIGHTS), glance, fighter.value, effort.picking);
    if (command.kind === "attack") return attacking(after(1), side, random);
    if (command.kind === "reroll") return meanOf(FACES.map((face) => carryingOn(after(face), side, random)));
    if (command.kind === "deploy") return atRoundOne(glance, linedUp(after(1), side, random));
    if (command.kind === "confirm-deployment") return atRoundOne(glance, linedUp(state, side, random));
    // The choices for an open roll leave out the rest of the activation too.
    return command.kind === "accept" ? glance(after(1)) : carryingOn(after(1), side, random);
  }

  return { outlook: (view, side) => glanceWith(network, side)(view), choices, weigh };
}
