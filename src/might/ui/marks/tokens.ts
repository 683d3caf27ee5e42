import type { ShrineToken, Token } from "../../../board/scene";
import { iconOf } from "../../../shared/kit/icons/icons";
import { leadersOf } from "../../missions/field";
import { radiusOf } from "../../rules/classes";
import { holdersOf, type Shrine } from "../../rules/shrines";
import type { Standing, State } from "../../rules/state";
import { statusOf } from "../../words/screen-reader";

export function tokenOf(state: State, fighter: Standing): Token {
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
    wounded: fighter.might < fighter.cost,
    tag: fighter.number === null ? null : String(fighter.number),
    status: status === "active" || status === "spent" ? status : "ready",
    defending: fighter.defending,
    rank: leaders.find(({ unit }) => unit.id === fighter.id)?.command,
    marked: state.missions.some(({ marks }) => marks.includes(fighter.id)),
    // Any fighter can be tried, so that one that may not move can say why.
    draggable: state.step.kind !== "over",
  };
}

export function shrineTokenOf(state: State, shrine: Shrine): ShrineToken {
  return { ...shrine, reach: state.options.shrineReach, holders: holdersOf(state, shrine) };
}
