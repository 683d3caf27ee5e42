// A real action die can't be keyed in mid-drag, so the drop comes first and the move waits for the die.
import type { Point } from "../../base/geometry/point";
import { boxHolds } from "../../base/geometry/shape";
import { diceOf, nextDice } from "../../base/match/dice";
import { saying } from "../../base/words/phrase";
import { tell, viewOf } from "../../shared/session/session";
import { turnOf } from "../rules/activation";
import { BOARD } from "../rules/board";
import type { Standing } from "../rules/state";
import { named } from "../words/names";
import { aimAtFighter, aimDrop } from "./aim";
import { carryOut } from "./intents";
import type { Session } from "./session";

/** Whether picking the fighter up would activate it, and so ask for a die. */
export function needsRealDie(session: Session, fighter: Standing): boolean {
  const { match, view } = session.match.getState();
  if (diceOf(match.record).mode !== "real" || nextDice(match).length > 0) return false;
  return aimAtFighter(view, session.selection.getState(), fighter).kind === "activate";
}

/** Asks for the fighter's action die, and then moves it to the goal. A drop off the board is a change of mind. */
export function dropEarly(session: Session, fighter: Standing, goal: Point): void {
  if (!boxHolds(BOARD, goal, 0)) return;
  carryOut(session, { kind: "activate", fighter });
  const { roll } = session.match;
  if (roll.getState()?.command.kind !== "activate") return;
  const stop = roll.subscribe(() => {
    stop();
    // The roll is cleared just before the match that follows it is shown.
    queueMicrotask(() => arrive(session, fighter, goal));
  });
}

function arrive(session: Session, fighter: Standing, goal: Point): void {
  const state = viewOf(session);
  const turn = turnOf(state);
  if (!turn.ok || turn.value.fighter.id !== fighter.id) return;
  const aim = aimDrop(state, session.selection.getState(), goal);
  // Going part of the way would spend every action, and the chance to raise the die, on a move that nobody chose.
  if (aim.kind === "move" && aim.route.short)
    tell(
      session,
      saying(null, [named(state, fighter.id), " can’t get there on that roll, so has not moved."]),
    );
  else carryOut(session, aim);
}
