import { SIDES, type Side } from "../../../base/core/side";
import { boxPolygon } from "../../../base/geometry/shape";
import type { Mark } from "../../../board/scene";
import { twinOf } from "../../content/symmetry";
import { EDGES, zoneOf, type Edge } from "../../rules/board";
import { radiusOf } from "../../rules/classes";
import { ready, standing } from "../../rules/fighters";
import { lootable, markable } from "../../rules/mission-moments";
import { SHRINE_SPACING, shrineReachOf, shrinesOf, shrinesWillPay } from "../../rules/shrines";
import type { Standing, State } from "../../rules/state";
import { isImpassable, type Piece } from "../../rules/terrain";
import { attacksNow } from "../../store/open-attacks";
import { markerMarks } from "./markers";

export function zoneMark(state: State, edge: Edge, tone: Side | "plain"): Mark {
  return { kind: "area", shape: boxPolygon(zoneOf(edge, state.options)), tone };
}

export function ringRound(
  fighter: Standing,
  tone: Extract<Mark, { kind: "ring" }>["tone"],
  dashed = false,
): Mark {
  return { kind: "ring", at: fighter.at, radius: radiusOf(fighter) + 0.2, tone, dashed, open: true };
}

export function ringsRound(state: State, ids: readonly string[], tone: "bad" | "warn"): Mark[] {
  return standing(state)
    .filter(({ id }) => ids.includes(id))
    .map((fighter) => ringRound(fighter, tone, true));
}

/** Round each shrine, the reach of a side whose own is longer than the one drawn (M36). */
export function furtherReach(state: State): Mark[] {
  return SIDES.flatMap((tone) => {
    const radius = shrineReachOf(state, tone);
    if (radius === state.options.shrineReach || !shrinesWillPay(state)) return [];
    return shrinesOf(state).map(({ at }): Mark => ({ kind: "ring", at, radius, tone, dashed: true }));
  });
}

/** What is marked on the board for as long as a step lasts. */
export function standingMarks(state: State): Mark[] {
  return [...markerMarks(state), ...stepMarks(state)];
}

function hatching({ shape }: Pick<Piece, "shape">): Mark {
  return { kind: "area", shape, tone: "bad", hatched: true };
}

function stepMarks(state: State): Mark[] {
  const { step } = state;
  const impassable = state.terrain.filter(isImpassable);
  switch (step.kind) {
    case "shrine":
      return [
        ...impassable,
        // The shrines mirror one another already.
        ...(state.options.mirroredShrines ? impassable.map(twinOf) : []),
        ...state.shrines.map((centre) => ({ shape: { centre, radius: SHRINE_SPACING } })),
      ].map(hatching);
    case "edge":
      return EDGES.map((edge) => zoneMark(state, edge, "plain"));
    case "deploy":
      return state.edges
        ? [zoneMark(state, state.edges[step.side], step.side), ...impassable.map(hatching)]
        : [];
    case "activate":
      return ready(state, step.side).map((fighter) => ringRound(fighter, step.side));
    case "mark":
      return ringsRound(state, markable(state, step.side), "warn");
    case "loot":
      return shrinesOf(state)
        .filter(({ number }) => lootable(state, step.side).includes(number))
        .map(({ at }) => ({
          kind: "area",
          shape: { centre: at, radius: state.options.shrineReach },
          tone: "warn",
        }));
    case "attack-roll":
      return ringsRound(state, [step.attack.target], "bad");
    default:
      return [];
  }
}

/** The enemies that the active fighter could attack from where it stands. */
export function targetMarks(state: State): Mark[] {
  const targets = attacksNow(state).map(({ target }) => target);
  return ringsRound(state, targets, "bad");
}
