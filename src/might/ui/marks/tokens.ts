import { bestOf } from "../../../base/core/bot";
import type { Point } from "../../../base/geometry/point";
import { boxHolds } from "../../../base/geometry/shape";
import type { Match } from "../../../base/match/match";
import type { Mark, ShrineToken, Token } from "../../../board/scene";
import { iconOf } from "../../../shared/kit/icons/icons";
import { casualties } from "../../../shared/table/casualties";
import { leadersOf } from "../../missions/field";
import { BOARD } from "../../rules/board";
import { radiusOf } from "../../rules/classes";
import { fighterOf, gapTo, isKilled, isStanding, standing } from "../../rules/fighters";
import type { Might } from "../../rules/game";
import { holdersOf, shrinesWillPay, type Shrine } from "../../rules/shrines";
import type { Standing, State } from "../../rules/state";
import { statusOf } from "../../words/screen-reader";

/** Pointing names a fighter, so it is `numbered` only when it must be picked from a list, or in a picture. */
export function tokenOf(state: State, fighter: Standing, numbered = state.step.kind === "mark"): Token {
  const status = statusOf(state, fighter);
  const leaders = state.options.missions === "none" ? [] : leadersOf(state.fighters, fighter.side);
  return {
    id: fighter.id,
    side: fighter.side,
    at: fighter.at,
    radius: radiusOf(fighter),
    icon: iconOf(fighter),
    photo: fighter.photo,
    value: fighter.might,
    full: fighter.cost,
    shoots: fighter.profile.shoots,
    tag: numbered && fighter.number !== null ? String(fighter.number) : null,
    status: status === "active" || status === "spent" ? status : "ready",
    defending: fighter.defending,
    rank: leaders.find(({ unit }) => unit.id === fighter.id)?.command,
    marked: state.missions.some(({ marks }) => marks.includes(fighter.id)),
    // Any fighter can be tried, so that one that may not move can say why.
    draggable: state.step.kind !== "over",
  };
}

/** Inches east and south of a shrine at which its pay may be shown, best first. */
const PAY_SPOTS = [
  [0, 0.9],
  [1.5, 0],
  [-1.5, 0],
  [0, -0.9],
  [0, 2.3],
  [0, -2.3],
] as const;

function paySpot(state: State, shrine: Point): Point {
  const spots = PAY_SPOTS.map(([x, y]) => ({ x: shrine.x + x, y: shrine.y + y }));
  const room = (spot: Point): number => Math.min(0.8, ...standing(state).map((each) => gapTo(each, spot)));
  return bestOf(spots, (spot) => (boxHolds(BOARD, spot, 0.4) ? room(spot) : -9)) ?? shrine;
}

export function shrineTokenOf(state: State, shrine: Shrine): ShrineToken {
  const dormant = !shrinesWillPay(state);
  return {
    ...shrine,
    reach: state.options.shrineReach,
    holders: dormant ? [] : holdersOf(state, shrine),
    payAt: paySpot(state, shrine.at),
    dormant,
  };
}

export function casualtyMarks(match: Match<Might>, view: State): Mark[] {
  return casualties(match, view.fighters.filter(isKilled), (state, id) => {
    const fighter = fighterOf(state, id);
    return isStanding(fighter) ? tokenOf(state, fighter) : null;
  });
}
