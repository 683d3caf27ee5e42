import type { Point } from "../../../base/geometry/point";
import type { Token } from "../../../board/scene";
import { iconOf } from "../../../shared/kit/icons/icons";
import type { Square } from "../../rules/square";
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

export function tokenOf(state: State, figure: Standing): Token {
  const status = statusOf(state, figure);
  return {
    id: figure.id,
    side: figure.side,
    at: centreOf(figure.at),
    radius: RADIUS,
    icon: iconOf(figure),
    photo: figure.photo,
    value: figure.life,
    wounded: figure.life < figure.fullLife,
    tag: figure.number === null ? null : String(figure.number),
    status: status === "active" || status === "spent" ? status : "ready",
    defending: false,
    // Any figure can be tried, so that one that may not move can say why.
    draggable: state.step.kind !== "over",
  };
}
