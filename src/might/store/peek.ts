import { seededRandom } from "../../base/core/dice";
import type { Side } from "../../base/core/side";
import { stateOf, type Match } from "../../base/match/match";
import { viewOf } from "../../shared/session/session";
import { freshIdentity } from "../../shared/storage/identity";
import { randomMissions } from "../content/random-missions";
import type { MissionPick } from "../missions/mission";
import { might, type Might } from "../rules/game";
import type { State } from "../rules/state";
import { NO_SELECTION, type Session } from "./session";

/** It lives in the selection, so Escape or any command ends it, and a reload never brings it back. */
export function peekAs(session: Session, side: Side): void {
  session.selection.setState({ ...NO_SELECTION, peek: side });
}

export function endPeek(session: Session): void {
  session.selection.setState({ peek: null });
}

/** The only way in which a screen learns more than a spectator knows. */
export function privateView(match: Match<Might>, side: Side): State {
  return might.view(stateOf(match), side);
}

/** From a seed of its own, since one that the game keeps would tell the opponent the deal. */
export function dealFor(session: Session, side: Side): MissionPick[] {
  return randomMissions(viewOf(session), side, seededRandom(freshIdentity().seed));
}

/** Whether a peek has taken the place of the cards, so that nothing is to be played. */
export function isPeeking(session: Session): boolean {
  return session.selection.getState().peek !== null && viewOf(session).step.kind !== "missions";
}
