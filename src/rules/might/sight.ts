import { anyLineThrough, everyLineCut, fanTo, mayMeet, type Fan } from "../../geometry/fan";
import { within } from "../../geometry/point";
import { signedDistance } from "../../geometry/shape";
import { radiusOf } from "./classes";
import { baseOf, CONTACT, inContact, standing } from "./fighters";
import type { Obstacle } from "./refusal";
import type { Standing, State } from "./state";
import type { Piece } from "./terrain";

export type Sight = "clear" | "cover" | "hidden";

// Either fighter may be a copy that stands somewhere else, so that previews and bots can ask "what if?".

export function sightLines(viewer: Standing, target: Standing): Fan {
  return fanTo(viewer.at, baseOf(target));
}

/** M21. */
export function isVisible(state: State, viewer: Standing, target: Standing): boolean {
  if (inContact(viewer, target)) return true;
  const fan = sightLines(viewer, target);
  const solids = state.terrain.filter((piece) => piece.kind === "solid" && mayMeet(fan, piece.shape));
  return !everyLineCut(
    fan,
    solids.map((piece) => piece.shape),
  );
}

/** Everything that a sight line passes through and that counts as cover (M22). */
export function inTheWay(state: State, viewer: Standing, target: Standing): Obstacle[] {
  const fan = sightLines(viewer, target);
  const pieces = state.terrain.filter(
    (piece) =>
      (piece.kind === "solid" || piece.kind === "cover") &&
      anyLineThrough(fan, piece.shape) &&
      !(piece.kind === "cover" && touches(viewer, piece) && !touches(target, piece)),
  );
  const fighters = standing(state).filter(
    (third) => third.id !== viewer.id && third.id !== target.id && anyLineThrough(fan, baseOf(third)),
  );
  return [...pieces.map((piece) => ({ piece })), ...fighters.map(({ id }) => ({ fighter: id }))];
}

/** The solid pieces among those in the way. */
export function hiddenBy(state: State, viewer: Standing, target: Standing): Obstacle[] {
  return inTheWay(state, viewer, target).filter((each) => "piece" in each && each.piece.kind === "solid");
}

export function hasCover(state: State, viewer: Standing, target: Standing): boolean {
  return inTheWay(state, viewer, target).length > 0;
}

export function sightOf(state: State, viewer: Standing, target: Standing): Sight {
  if (!isVisible(state, viewer, target)) return "hidden";
  return hasCover(state, viewer, target) ? "cover" : "clear";
}

function touches(fighter: Standing, piece: Piece): boolean {
  return within(signedDistance(piece.shape, fighter.at) - radiusOf(fighter), CONTACT);
}
