import { perSide, SIDES } from "../../../base/core/side";
import type { Point } from "../../../base/geometry/point";
import type { Match } from "../../../base/match/match";
import type { Mark, Token } from "../../../board/scene";
import { iconOf } from "../../../shared/kit/icons/icons";
import { casualties } from "../../../shared/table/casualties";
import { figureOf, isStanding, standing } from "../../rules/figures";
import type { Grid } from "../../rules/game";
import { isAdjacent, type Square } from "../../rules/square";
import { objectiveFor } from "../../rules/turns";
import type { Standing, State } from "../../rules/types";
import { statusOf } from "../../words/screen-reader";

/** A square is one of the board's inches. */
export const RADIUS = 0.38;

export function centreOf({ x, y }: Square): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

export function squareAt({ x, y }: Point): Square {
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** Pointing names a figure, so it is `numbered` only in a picture. */
export function tokenOf(state: State, figure: Standing, numbered = false): Token {
  const status = statusOf(state, figure);
  return {
    id: figure.id,
    side: figure.side,
    at: centreOf(figure.at),
    radius: RADIUS,
    icon: iconOf(figure),
    photo: figure.photo,
    value: figure.life,
    full: figure.fullLife,
    shoots: figure.range > 1,
    tag: numbered && figure.number !== null ? String(figure.number) : null,
    status: status === "active" || status === "spent" ? status : "ready",
    defending: false,
    // Any figure can be tried, so that one that may not move can say why.
    draggable: state.step.kind !== "over",
  };
}

export function objectiveMarks(state: State): Mark[] {
  return state.map.objectives.map((objective) => ({
    kind: "objective",
    at: centreOf(objective),
    holders: SIDES.filter((side) => standing(state, side).some(({ at }) => isAdjacent(objective, at))),
    pays: perSide((side) =>
      state.step.kind === "over"
        ? 0
        : standing(state, side).filter(({ at }) => objectiveFor(state, at) === objective).length,
    ),
  }));
}

export function casualtyMarks(match: Match<Grid>, view: State): Mark[] {
  return casualties(
    match,
    view.figures.filter(({ life }) => life === 0),
    (state, id) => {
      const figure = figureOf(state, id);
      return isStanding(figure) ? tokenOf(state, figure) : null;
    },
  );
}
