import { minBy } from "es-toolkit";
import { must } from "../../../base/core/result";
import { distance, type Point } from "../../../base/geometry/point";
import { boxHolds } from "../../../base/geometry/shape";
import { BOARD, BOARD_SIZE, CENTRE } from "../../rules/board";

/** In the board's inches. */
export const LABEL_RADIUS = 0.33;

const STEP = 0.25;
const LINE = Array.from({ length: BOARD_SIZE / STEP + 1 }, (_, index) => index * STEP);
const SPOTS = LINE.flatMap((x) => LINE.map((y) => ({ x, y })));

/** A place for each piece's number: on its middle, or else as near as it can be while on the board and clear of the rest. */
export function labelPlaces(middles: readonly Point[]): Point[] {
  const areClear = (one: Point, other: Point): boolean => distance(one, other) > LABEL_RADIUS * 2.4;
  const fits = (spot: Point): boolean => boxHolds(BOARD, spot, LABEL_RADIUS) && areClear(spot, CENTRE);
  const places: Point[] = [];
  let free = SPOTS.filter(fits);
  for (const middle of middles) {
    const stays = fits(middle) && places.every((other) => areClear(middle, other));
    const place = stays
      ? middle
      : must(
          minBy(free, (spot) => distance(spot, middle)),
          "room for a label",
        );
    places.push(place);
    free = free.filter((spot) => areClear(spot, place));
  }
  return places;
}
