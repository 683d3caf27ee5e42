import { ok, refuse } from "../../base/core/result";
import { SIDES, type Side } from "../../base/core/side";
import { distance, within, type Point } from "../../base/geometry/point";
import { boxHolds } from "../../base/geometry/shape";
import { BOARD } from "./board";
import { gapTo, standing } from "./fighters";
import type { Verdict } from "./outcome";
import type { Standing, State } from "./state";
import { impassableAt } from "./terrain";
import { DEVOUT_INCHES } from "./traits";

export const SHRINE_COUNT = 5;
export const SHRINE_SPACING = 6;

export interface Shrine {
  readonly number: number;
  readonly at: Point;
}

/** Those that still stand. */
export function shrinesOf({ shrines, looted }: State): Shrine[] {
  return shrines
    .map((at, index) => ({ number: index + 1, at }))
    .filter(({ number }) => !looted.includes(number));
}

/** The next shrine, if it may stand here (M8). */
export function planShrine(state: State, at: Point): Verdict<Shrine> {
  if (!boxHolds(BOARD, at, 0)) return refuse({ code: "off-board" });
  const near = shrinesOf(state).find((shrine) => within(distance(shrine.at, at), SHRINE_SPACING));
  if (near) return refuse({ code: "shrine-too-close", shrine: near.number, distance: distance(near.at, at) });
  const piece = impassableAt(state.terrain, at, 0);
  if (piece) return refuse({ code: "shrine-in-terrain", piece });
  return ok({ number: state.shrines.length + 1, at });
}

/** Whether the fighter is near enough for the shrine to pay its side (M15). */
export function reaches(state: State, fighter: Standing, shrine: Shrine): boolean {
  return within(gapTo(fighter, shrine.at), shrineReachOf(state, fighter.side));
}

export function shrineReachOf({ options, traits }: State, side: Side): number {
  return options.shrineReach + (traits[side] === "devout" ? DEVOUT_INCHES : 0);
}

/** The numbers of the shrines that any of these fighters reaches. */
export function shrinesReached(state: State, fighters: readonly Standing[]): number[] {
  return shrinesOf(state)
    .filter((shrine) => fighters.some((fighter) => reaches(state, fighter, shrine)))
    .map((shrine) => shrine.number);
}

export function holdersOf(state: State, shrine: Shrine): Side[] {
  return SIDES.filter((side) => standing(state, side).some((fighter) => reaches(state, fighter, shrine)));
}

/** Whether a Fate phase is still to come. It opens a round, after any marks, so the last round's play earns none (M15). */
export function shrinesWillPay({ round, options, step }: State): boolean {
  return step.kind !== "over" && (round < options.rounds || step.kind === "mark");
}
