import { must, ok, refuse } from "../../base/core/result";
import type { Side } from "../../base/core/side";
import { distance, within, type Point } from "../../base/geometry/point";
import type { Circle } from "../../base/geometry/shape";
import { radiusOf } from "./classes";
import type { Verdict } from "./outcome";
import type { Fighter, Standing, State } from "./state";

/** The largest gap at which two bases are in contact (M6). */
export const CONTACT = 0.05;

export function isStanding(fighter: Fighter): fighter is Standing {
  return fighter.at !== null;
}

export function isKilled(fighter: Fighter): boolean {
  return fighter.might === 0;
}

// Planners ask this of one position over and over.
let sorted:
  | { of: readonly Fighter[]; all: readonly Standing[]; A: readonly Standing[]; B: readonly Standing[] }
  | undefined;

export function standing({ fighters }: State, side?: Side): readonly Standing[] {
  if (sorted?.of !== fighters) {
    const all = fighters.filter(isStanding);
    sorted = {
      of: fighters,
      all,
      A: all.filter((each) => each.side === "A"),
      B: all.filter((each) => each.side === "B"),
    };
  }
  return side === undefined ? sorted.all : side === "A" ? sorted.A : sorted.B;
}

export function ready(state: State, side: Side): Standing[] {
  return standing(state, side).filter((fighter) => !fighter.activated);
}

/** For an id that came from the state. */
export function fighterOf(state: State, id: string): Fighter {
  return must(
    state.fighters.find((fighter) => fighter.id === id),
    "fighter",
  );
}

/** For an id that came from a command. */
export function findStanding(state: State, id: string): Verdict<Standing> {
  const fighter = state.fighters.find((candidate) => candidate.id === id);
  if (!fighter) return refuse({ code: "no-such-fighter", fighter: id });
  return isStanding(fighter) ? ok(fighter) : refuse({ code: "killed", fighter: id });
}

export function withFighter(state: State, changed: Fighter): State {
  return {
    ...state,
    fighters: state.fighters.map((fighter) => (fighter.id === changed.id ? changed : fighter)),
  };
}

export function baseOf(fighter: Standing): Circle {
  return { centre: fighter.at, radius: radiusOf(fighter) };
}

/** From base edge to base edge (M5). */
export function gapBetween(one: Standing, other: Standing): number {
  return distance(one.at, other.at) - radiusOf(one) - radiusOf(other);
}

export function gapTo(fighter: Pick<Standing, "profile" | "at">, point: Point): number {
  return distance(fighter.at, point) - radiusOf(fighter);
}

export function inContact(one: Standing, other: Standing): boolean {
  return within(gapBetween(one, other), CONTACT);
}
