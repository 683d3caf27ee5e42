import type { Decision } from "../../src/base/core/bot";
import { pick, type Random } from "../../src/base/core/dice";
import type { Side } from "../../src/base/core/side";
import { commandsFor, plansFor } from "../../src/grid/bots/scorer/plans";
import { stakesOf } from "../../src/grid/bots/scorer/stakes";
import { freshTurn } from "../../src/grid/rules/activation";
import { attacksOpen } from "../../src/grid/rules/attack";
import { ready } from "../../src/grid/rules/figures";
import type { Grid } from "../../src/grid/rules/game";
import type { State } from "../../src/grid/rules/types";

export function stray(state: State, side: Side, random: Random): Decision<Grid> | null {
  if (state.step.kind !== "activate") return null;
  const plans = plansFor(state, stakesOf(state), freshTurn(pick(ready(state, side), random)));
  const { turn, move } = pick(random() < 0.35 ? plans : plans.slice(0, 8), random);
  const attacks = attacksOpen(state, move?.turn ?? turn);
  const attack = attacks.length > 0 ? pick(attacks, random) : undefined;
  return { commands: commandsFor(state, { turn, move, attack, strikesFirst: false }) };
}
