import { figureWorth, placeWorth, shareOf, stakesOf } from "../bots/scorer/stakes";
import { findStanding } from "../rules/figures";
import type { Command, State } from "../rules/types";
import { rehearse } from "./rehearsal";

/** Of an activation, over doing nothing: where its figure ends, and what it strikes. */
export function scorersPrice(view: State, commands: readonly Command[]): number | null {
  if (view.step.kind === "deploy") return null;
  const { figure: end, attack } = rehearse(view, commands);
  const start = end && findStanding(view, end.id);
  if (!end || !start?.ok) return 0;
  const stakes = stakesOf(view);
  const worthAt = placeWorth(view, stakes, start.value);
  const target = attack && findStanding(view, attack.target);
  const harm =
    attack && target?.ok ? figureWorth(view, stakes, target.value, target.value.at) * shareOf(attack) : 0;
  return worthAt(end.at) - worthAt(start.value.at) + harm;
}
