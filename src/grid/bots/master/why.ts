import type { Why } from "../../../base/core/bot";
import { freshTurn } from "../../rules/activation";
import { attacksOpen } from "../../rules/attack";
import type { State } from "../../rules/types";
import type { Plan } from "../scorer/plans";
import { reasonFor } from "../scorer/reasons";
import type { Stakes } from "../scorer/stakes";

/** The network gives no reasons, so this tells what the plan does. It may like a move that the scorer has no word for. */
export function whyOf(state: State, stakes: Stakes, plan: Plan): Why | undefined {
  const reason = reasonFor(state, stakes, plan);
  if (reason !== undefined || !plan.move) return reason;
  const [opening] = attacksOpen(state, freshTurn(plan.move.turn.figure));
  return opening
    ? ["threatens ", { who: opening.target }, " from its new square"]
    : ["takes up a new position"];
}
