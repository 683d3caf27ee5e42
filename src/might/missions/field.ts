import { ahead, perSide, type PerSide, type Side } from "../../base/core/side";
import { distance, TOLERANCE, within, type Point } from "../../base/geometry/point";
import { boxHolds, type Box } from "../../base/geometry/shape";

export interface Unit {
  readonly id: string;
  readonly side: Side;
  readonly cost: number;
  /** 0 once killed. */
  readonly might: number;
  readonly at: Point | null;
  readonly radius: number;
}

export interface Marker {
  readonly number: number;
  readonly at: Point;
  readonly looted: boolean;
}

/** All that the missions need to know of a battle. */
export interface Field {
  readonly round: number;
  /** In the order in which their warbands list them. */
  readonly units: readonly Unit[];
  readonly markers: readonly Marker[];
  readonly zones: PerSide<Box>;
  readonly controlRange: number;
  readonly share: number;
  readonly landingRadius: number;
}

/** S6. Nobody controls a marker that has been looted. */
export function controllerOf({ units, controlRange }: Field, marker: Marker): Side | null {
  if (marker.looted) return null;
  const might = { A: 0, B: 0 };
  for (const { at, radius, side, might: left } of units)
    if (at && within(distance(at, marker.at) - radius, controlRange)) might[side] += left;
  return ahead(might);
}

/** The numbers of the markers that each side controls. */
export function controlOf(field: Field): PerSide<number[]> {
  const controllers = field.markers.map((marker) => controllerOf(field, marker));
  return perSide((side) =>
    field.markers.filter((_, index) => controllers[index] === side).map(({ number }) => number),
  );
}

export function costOf(units: readonly Unit[]): number {
  return units.reduce((sum, { cost }) => sum + cost, 0);
}

/** S7: to the nearest, halves up. */
export function sharesIn(cost: number, share: number): number {
  return Math.floor(cost / share + 0.5 + TOLERANCE);
}

const TOP_COMMAND = 3;

/** S8. The sort is stable, so a tie goes to the one listed first. */
export function leadersOf<U extends Pick<Unit, "side" | "cost">>(
  units: readonly U[],
  side: Side,
): { readonly unit: U; readonly command: number }[] {
  return units
    .filter((unit) => unit.side === side)
    .sort((one, other) => other.cost - one.cost)
    .slice(0, TOP_COMMAND)
    .map((unit, rank) => ({ unit, command: TOP_COMMAND - rank }));
}

/** The side's fighters that are wholly within the zone (S9). */
export function inZone({ units }: Field, side: Side, zone: Box): Unit[] {
  return units.filter((unit) => unit.side === side && unit.at && boxHolds(zone, unit.at, unit.radius));
}

/** The side's fighters that are wholly within the landing radius of the marker, looted or not (S14). */
export function inLandingZone(
  { units, markers, landingRadius }: Field,
  side: Side,
  marker: number | null,
): Unit[] {
  const centre = markers.find(({ number }) => number === marker)?.at;
  return units.filter(
    (unit) =>
      unit.side === side &&
      centre &&
      unit.at &&
      within(distance(unit.at, centre) + unit.radius, landingRadius),
  );
}
