import type { Circle } from "../../../base/geometry/shape";
import { turnOf } from "../../rules/activation";
import { radiusOf } from "../../rules/classes";
import { standing } from "../../rules/fighters";
import { inchesFor } from "../../rules/movement";
import { shrinesOf } from "../../rules/shrines";
import type { State } from "../../rules/state";
import { attacksNow } from "../../store/open-attacks";

/** What a small screen must show: a fight, or else all that the player could choose next. */
export function subjectOf(state: State, chosen: string | undefined, watching: boolean): Circle[] {
  const { step } = state;
  const round = (ids: readonly string[], radius: number): Circle[] =>
    standing(state)
      .filter(({ id }) => ids.includes(id))
      .map((each) => ({ centre: each.at, radius: Math.max(radius, radiusOf(each)) }));
  if (step.kind === "attack-roll") return round([step.attack.attacker, step.attack.target], 2);
  if (step.kind === "activate")
    return [...standing(state), ...shrinesOf(state)].map(({ at }) => ({ centre: at, radius: 2 }));
  const turn = turnOf(state);
  if (!turn.ok) return [];
  const { fighter } = turn.value;
  if (watching || chosen) return round([fighter.id, chosen ?? fighter.id], 2);
  return [
    ...round([fighter.id], inchesFor(state, turn.value)),
    ...round(
      attacksNow(state).map(({ target }) => target),
      1,
    ),
  ];
}
