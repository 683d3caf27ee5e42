import { memoize } from "es-toolkit";
import { distance, towards, within, type Point } from "../../base/geometry/point";
import { boxHolds, overlaps } from "../../base/geometry/shape";
import type { Turn } from "./activation";
import { BOARD, BOARD_SIZE } from "./board";
import { radiusOf } from "./classes";
import { barriersTo, inchesFor, type Move } from "./movement";
import type { Router } from "./route";
import { isVisible } from "./sight";
import type { Standing, State } from "./state";
import { planTarget } from "./targets";

/** Inches between the places that are tried. */
const SPACING = 0.5;

/** Where the base fits within so many inches as the crow flies, the very limit included. Nearest first. */
function placesRound(state: State, { fighter }: Turn, inches: number): Point[] {
  const { at } = fighter;
  const radius = radiusOf(fighter);
  const barriers = barriersTo(state, fighter);
  // The fastest classes could cross the board many times over.
  const steps = (room: number): number => Math.ceil(Math.min(inches, room) / SPACING);
  const places: { readonly place: Point; readonly away: number }[] = [];
  for (let across = -steps(at.x); across <= steps(BOARD_SIZE - at.x); across++)
    for (let down = -steps(at.y); down <= steps(BOARD_SIZE - at.y); down++) {
      const point = { x: at.x + across * SPACING, y: at.y + down * SPACING };
      const away = distance(at, point);
      if (away === 0 || away > inches + SPACING) continue;
      const place = away > inches ? towards(at, point, inches) : point;
      if (boxHolds(BOARD, place, radius) && !barriers.some(({ shape }) => overlaps(shape, place, radius)))
        places.push({ place, away });
    }
  return places.sort((one, other) => one.away - other.away).map(({ place }) => place);
}

/** Finds a move of the fewest actions, up to `most`, after which the fighter may attack a target. */
export function firingSteps(
  state: State,
  turn: Turn,
  router: () => Router,
): (target: Standing, most: number) => Move | null {
  const placesFor = memoize((actions: number) => placesRound(state, turn, inchesFor(state, turn, actions)));
  return (target, most) => {
    // Places with a shot that fewer actions could not pay for.
    const dearer: { readonly place: Point; readonly inches: number }[] = [];
    for (let actions = 1; actions <= most; actions++) {
      const [tried, budget] = [inchesFor(state, turn, actions - 1), inchesFor(state, turn, actions)];
      const moveTo = (place: Point, inches: number): Move | undefined => {
        const move = within(inches, budget) ? router().to(place)?.move : undefined;
        // The router snaps to a base nearby, so the move is checked again.
        return move && move.actions <= actions && planTarget(state, move.turn, target).ok ? move : undefined;
      };
      for (const { place, inches } of dearer) {
        const move = moveTo(place, inches);
        if (move) return move;
      }
      for (const place of placesFor(actions)) {
        if (within(distance(turn.fighter.at, place), tried)) continue;
        const fighter = { ...turn.fighter, at: place };
        // Sight is asked first only to spare `planTarget` the naming of what hides the target.
        if (!isVisible(state, fighter, target) || !planTarget(state, { ...turn, fighter }, target).ok)
          continue;
        const inches = router().inchesTo(place);
        const move = moveTo(place, inches);
        if (move) return move;
        dearer.push({ place, inches });
      }
    }
    return null;
  };
}
