import type { Circle } from "../../../base/geometry/shape";
import { turnOf } from "../../rules/activation";
import { attacksOpen } from "../../rules/attack";
import { standing } from "../../rules/figures";
import { movesOpen } from "../../rules/movement";
import type { State } from "../../rules/types";
import { centreOf } from "../marks/tokens";

/** What a small screen must show: a fight, or else all that the player could choose next. */
export function subjectOf(state: State, chosen: string | null, watching: boolean): Circle[] {
  const turn = turnOf(state);
  if (!turn.ok) return [];
  const choosing = !watching && chosen === null;
  const targets = choosing ? attacksOpen(state, turn.value).map(({ target }) => target) : [chosen];
  return [
    turn.value.figure,
    ...standing(state).filter(({ id }) => targets.includes(id)),
    ...(choosing ? movesOpen(state, turn.value).map((move) => move.turn.figure) : []),
  ].map(({ at }) => ({ centre: centreOf(at), radius: 0.5 }));
}
