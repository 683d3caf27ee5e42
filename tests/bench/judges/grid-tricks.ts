// Each is Veteran, with one habit that a player might try on the computer.
import { bestOf, type Bot } from "../../../src/base/core/bot";
import { opponent } from "../../../src/base/core/side";
import { commandsFor, plansFor, type Plan } from "../../../src/grid/bots/scorer/plans";
import { riskAt, stakesOf } from "../../../src/grid/bots/scorer/stakes";
import { veteran } from "../../../src/grid/bots/veteran";
import { freshTurn, turnOf } from "../../../src/grid/rules/activation";
import { ready, standing } from "../../../src/grid/rules/figures";
import type { Grid } from "../../../src/grid/rules/game";
import { squaresBetween } from "../../../src/grid/rules/square";
import type { Standing, State } from "../../../src/grid/rules/types";

type Liking = (state: State, enemies: Standing[]) => (end: Standing, plan: Plan) => number;

/** Each figure offers Veteran's favourite of the plans that are best by this liking, and Veteran picks the figure. */
function preferring(liking: Liking): Bot<Grid> {
  return (state, side, random) => {
    if (state.step.kind === "deploy") return veteran(state, side, random);
    const [stakes, active] = [stakesOf(state), turnOf(state)];
    const likes = liking(state, standing(state, opponent(side)));
    const offers = (active.ok ? [active.value] : ready(state, side).map(freshTurn)).map((turn) =>
      bestOf(plansFor(state, stakes, turn), (plan) => likes((plan.move?.turn ?? turn).figure, plan))!,
    );
    return {
      commands: commandsFor(
        state,
        bestOf(offers, ({ gain }) => gain)!,
      ),
    };
  };
}

export const TRICKS: Readonly<Record<string, Bot<Grid>>> = {
  still: preferring(
    () =>
      (_, { move }) =>
        Number(!move),
  ),
  rush: preferring(
    (_, enemies) => (end) => -Math.min(...enemies.map(({ at }) => squaresBetween(at, end.at))),
  ),
  hide: preferring((state, enemies) => (end) => -Math.round(20 * riskAt(state, enemies, end, end.at))),
};
