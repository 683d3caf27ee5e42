import { seededRandom } from "../../core/dice";
import type { Side } from "../../core/side";
import { dealMissions } from "../../content/dealing";
import { stateOf, type Match } from "../../match/match";
import { might, type Might } from "../../rules/might/game";
import type { State } from "../../rules/might/state";
import type { MissionPick } from "../../rules/missions/mission";
import { freshIdentity } from "../games";
import { EMPTY_HAND, type Table } from "./table";
import { viewOf } from "../table";

/** It lives in the hand, so Escape or any command ends it, and a reload never brings it back. */
export function peekAs(table: Table, side: Side): void {
  table.hand.setState({ ...EMPTY_HAND, peek: side });
}

export function endPeek(table: Table): void {
  table.hand.setState({ peek: null });
}

/** The only way in which a screen learns more than the table knows. */
export function privateView(match: Match<Might>, side: Side): State {
  return might.view(stateOf(match), side);
}

/** From a seed of its own, since one that the game keeps would tell the opponent the deal. */
export function dealFor(table: Table, side: Side): MissionPick[] {
  return dealMissions(viewOf(table), side, seededRandom(freshIdentity().seed));
}
