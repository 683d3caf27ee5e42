import { bestOf, type Bot } from "../../base/core/bot";
import { deploymentFor } from "../content/placing";
import { freshTurn, turnOf } from "../rules/activation";
import { ready } from "../rules/figures";
import type { Grid } from "../rules/game";
import { commandsFor, deploying, plansFor } from "./scorer/plans";
import { reasonFor } from "./scorer/reasons";
import { stakesOf } from "./scorer/stakes";

/** Plays the plan that the scorer likes best, of any figure's. */
export const veteran: Bot<Grid> = (state, side, random) => {
  if (state.step.kind === "deploy") return deploying(deploymentFor(state, side, random));
  const stakes = stakesOf(state);
  const active = turnOf(state);
  const turns = active.ok ? [active.value] : ready(state, side).map(freshTurn);
  const plan = bestOf(
    turns.flatMap((turn) => plansFor(state, stakes, turn).find(({ move, attack }) => move ?? attack) ?? []),
    ({ gain }) => gain,
  );
  if (!plan || plan.gain <= 0)
    return active.ok
      ? { commands: [{ kind: "end" }] }
      : { commands: [{ kind: "pass" }], why: ["would gain nothing by another activation"] };
  const why = reasonFor(state, stakes, plan);
  return { commands: commandsFor(state, plan), ...(why && { why }) };
};
