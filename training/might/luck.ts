import { FACES } from "../../src/base/core/dice";
import { forecastFor } from "../../src/might/bots/scorer/forecast";
import { MASTER_WEIGHTS } from "../../src/might/bots/scorer/weights";
import { damageOf } from "../../src/might/rules/attack-table";
import type { Command } from "../../src/might/rules/command";
import { fighterOf, isStanding } from "../../src/might/rules/fighters";
import type { State } from "../../src/might/rules/state";

const MEAN_FACE = FACES.reduce((sum, face) => sum + face) / FACES.length;
/** VP for each pip of an action die, by a fit to Veteran's games. */
const PIP = { lastRound: 0.08, earlier: 0.18 };

/** By the scorer's prices. */
export function luckOf(before: State, { kind }: Command, { step }: State): number {
  if (!("activation" in step) || (kind !== "activate" && kind !== "attack")) return 0;
  const sign = step.side === "A" ? 1 : -1;
  const forecast = forecastFor(before, step.side, MASTER_WEIGHTS);
  if (step.kind === "act")
    return (
      sign *
      (step.activation.die.face - MEAN_FACE) *
      (forecast.stakes.roundsLeft > 0 ? PIP.earlier : PIP.lastRound)
    );
  const { attack, dice } = step;
  const target = fighterOf(before, attack.target);
  if (!isStanding(target)) return 0;
  const taken =
    forecast.worth(target) - forecast.worth(target, damageOf(attack, dice, before.options).mightLeft);
  return sign * (taken - forecast.gain(target, attack.needs, dice.length, false));
}
