import { bestOf, type Bot } from "../../base/core/bot";
import type { Side } from "../../base/core/side";
import { deploymentFor } from "../content/placing";
import { freshTurn, turnOf } from "../rules/activation";
import { ready } from "../rules/figures";
import type { Grid } from "../rules/game";
import type { State } from "../rules/types";
import { commandsFor, plansFor, type Scored } from "./scorer/plans";
import { reasonFor } from "./scorer/reasons";
import { stakesOf, type Stakes } from "./scorer/stakes";

/** Chooses from each figure's plans, which come best first. */
type Chooser = (state: State, stakes: Stakes, plans: readonly Scored[][], side: Side) => Scored | undefined;

export function planner(choose: Chooser): Bot<Grid> {
  return (state, side, random) => {
    if (state.step.kind === "deploy")
      return {
        commands: [
          { kind: "deploy", places: deploymentFor(state, side, random) },
          { kind: "confirm-deployment" },
        ],
        why: ["will put the slowest figures nearest the objectives"],
      };
    const stakes = stakesOf(state);
    const active = turnOf(state);
    const turns = active.ok ? [active.value] : ready(state, side).map(freshTurn);
    const plans = turns.map((turn) =>
      plansFor(state, stakes, turn).filter(({ move, attack }) => move ?? attack),
    );
    const plan = plans.some(([best]) => best && best.gain > 0)
      ? choose(state, stakes, plans, side)
      : undefined;
    if (!plan)
      return active.ok
        ? { commands: [{ kind: "end" }] }
        : { commands: [{ kind: "pass" }], why: ["would gain nothing by another activation"] };
    const why = reasonFor(state, stakes, plan);
    return { commands: commandsFor(state, plan), ...(why && { why }) };
  };
}

export const veteran = planner((_state, _stakes, plans) =>
  bestOf(
    plans.flatMap((each) => each.slice(0, 1)),
    ({ gain }) => gain,
  ),
);
