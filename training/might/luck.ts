import { mean, memoize } from "es-toolkit";
import { FACES } from "../../src/base/core/dice";
import { blend, meanOf, type Outlook } from "../../src/base/core/judge";
import { must } from "../../src/base/core/result";
import { perSide } from "../../src/base/core/side";
import type { Network } from "../../src/base/learning/network";
import { positionOf, SHAPE } from "../../src/might/bots/master/features";
import { glanceWith } from "../../src/might/bots/master/glance";
import { forecastFor } from "../../src/might/bots/scorer/forecast";
import { plannerFor, scoreOf } from "../../src/might/bots/scorer/plans";
import { MASTER_WEIGHTS } from "../../src/might/bots/scorer/weights";
import { freshTurn } from "../../src/might/rules/activation";
import { landBlow } from "../../src/might/rules/attack";
import { damageOf } from "../../src/might/rules/attack-table";
import { findStanding } from "../../src/might/rules/fighters";
import type { Might } from "../../src/might/rules/game";
import { oddsOf } from "../../src/might/rules/odds";
import { leaderOf } from "../../src/might/rules/roll-off";
import { passTurn } from "../../src/might/rules/round";
import type { StepOf } from "../../src/might/rules/state";
import type { Roll } from "../course";

/** By the scorer's best plan for each face, since the network's would cost more than the rest of the game. */
function ofActionDie(network: Network, { before, viewer }: Roll<Might>, step: StepOf<"act">): Outlook | null {
  const fighter = findStanding(before, step.activation.fighter);
  if (!fighter.ok) return null;
  const forecast = forecastFor(before, step.side, MASTER_WEIGHTS);
  const planner = plannerFor(forecast, freshTurn(before, fighter.value, FACES.length), false);
  const scores = forecast
    .actionsOf(fighter.value)
    .map((actions) => scoreOf(must(planner(actions)[0], "plan")));
  const points = must(scores[step.activation.die.face - 1], "face") - mean(scores);
  const margin = step.side === "A" ? points : -points;
  const { chance, spread } = network(positionOf(before, viewer));
  return { chance: (margin * 2 * chance * (1 - chance)) / (SHAPE.scale * spread), margin };
}

/** As the dice lie, before any Fate. */
export function luckOf(network: Network, roll: Roll<Might>): Outlook | null {
  const { command, after, viewer } = roll;
  const { step, options } = after;
  const glance = glanceWith(network, viewer);
  const sign = viewer === "A" ? 1 : -1;
  const over = (got: Outlook, expected: Outlook): Outlook => ({
    chance: sign * (got.chance - expected.chance),
    margin: sign * (got.margin - expected.margin),
  });
  if (command.kind === "activate" && step.kind === "act") return ofActionDie(network, roll, step);
  if (command.kind === "attack" && step.kind === "attack-roll") {
    const { attack, dice } = step;
    const leaving = memoize((might: number): Outlook => glance(landBlow(after, attack, might).state));
    return over(
      leaving(damageOf(attack, dice, options).mightLeft),
      blend(
        oddsOf(attack, dice.length, options).outcomes.map(({ might, chance }) => [chance, leaving(might)]),
      ),
    );
  }
  const leader = command.kind === "roll-off" && step.kind === "roll-off" && leaderOf(step.dice);
  if (!leader) return null;
  const first = perSide((side) => glance(passTurn(after, side).state));
  return over(first[leader], meanOf([first.A, first.B]));
}
