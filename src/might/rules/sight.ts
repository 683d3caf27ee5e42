import { anyLineThrough, everyLineCut, fanTo, mayMeet, mayMeetDisc, type Fan } from "../../base/geometry/fan";
import { within } from "../../base/geometry/point";
import { signedDistance, type Shape } from "../../base/geometry/shape";
import { radiusOf } from "./classes";
import { baseOf, CONTACT, inContact, isStanding } from "./fighters";
import type { Obstacle } from "./refusal";
import type { Fighter, Standing, State } from "./state";
import { byKind, type Bounded, type Piece } from "./terrain";

export type Sight = "clear" | "cover" | "hidden";

// Either fighter may be a copy that stands somewhere else, so that previews and bots can ask "what if?".

export function sightLines(viewer: Standing, target: Standing): Fan {
  return fanTo(viewer.at, baseOf(target));
}

/** M21. */
export function isVisible(state: State, viewer: Standing, target: Standing): boolean {
  if (inContact(viewer, target)) return true;
  const fan = sightLines(viewer, target);
  const solids: Shape[] = [];
  for (const { shape, bounds } of byKind(state.terrain).solid)
    if (mayMeet(fan, shape, bounds)) solids.push(shape);
  return !everyLineCut(fan, solids);
}

function obscures({ piece, shape, bounds }: Bounded, fan: Fan, viewer: Standing, target: Standing): boolean {
  if (!anyLineThrough(fan, shape, bounds)) return false;
  return !(piece.kind === "cover" && touches(viewer, piece) && !touches(target, piece));
}

function screens(third: Fighter, fan: Fan, viewer: Standing, target: Standing): boolean {
  return (
    isStanding(third) &&
    mayMeetDisc(fan, third.at, radiusOf(third)) &&
    third.id !== viewer.id &&
    third.id !== target.id &&
    anyLineThrough(fan, baseOf(third))
  );
}

/** Everything that a sight line passes through and that counts as cover (M22). */
export function inTheWay(state: State, viewer: Standing, target: Standing): Obstacle[] {
  const fan = sightLines(viewer, target);
  const pieces = byKind(state.terrain).obscuring.filter((each) => obscures(each, fan, viewer, target));
  const fighters = state.fighters.filter((third) => screens(third, fan, viewer, target));
  return [...pieces.map(({ piece }) => ({ piece })), ...fighters.map(({ id }) => ({ fighter: id }))];
}

/** The solid pieces among those in the way. */
export function hiddenBy(state: State, viewer: Standing, target: Standing): Obstacle[] {
  return inTheWay(state, viewer, target).filter((each) => "piece" in each && each.piece.kind === "solid");
}

export function hasCover(state: State, viewer: Standing, target: Standing): boolean {
  const fan = sightLines(viewer, target);
  return (
    byKind(state.terrain).obscuring.some((each) => obscures(each, fan, viewer, target)) ||
    state.fighters.some((third) => screens(third, fan, viewer, target))
  );
}

export function sightOf(state: State, viewer: Standing, target: Standing): Sight {
  if (!isVisible(state, viewer, target)) return "hidden";
  return hasCover(state, viewer, target) ? "cover" : "clear";
}

function touches(fighter: Standing, piece: Piece): boolean {
  return within(signedDistance(piece.shape, fighter.at) - radiusOf(fighter), CONTACT);
}
