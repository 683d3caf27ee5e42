import { ok, refuse } from "../../base/core/result";
import { opponent, SIDES, type Side } from "../../base/core/side";
import { distance, within, type Point } from "../../base/geometry/point";
import { boxHolds } from "../../base/geometry/shape";
import { BOARD, BOARD_SIZE } from "./board";
import { gapTo, standing } from "./fighters";
import type { Verdict } from "./outcome";
import type { Refusal } from "./refusal";
import type { Standing, State, Step } from "./state";
import { impassableAt } from "./terrain";
import { DEVOUT_INCHES } from "./traits";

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

function siteRefusal(state: State, at: Point): Refusal | null {
  if (!boxHolds(BOARD, at, 0)) return { code: "off-board" };
  const near = shrinesOf(state).find((shrine) => within(distance(shrine.at, at), SHRINE_SPACING));
  if (near) return { code: "shrine-too-close", shrine: near.number, distance: distance(near.at, at) };
  const piece = impassableAt(state.terrain, at, 0);
  return piece ? { code: "shrine-in-terrain", piece } : null;
}

/** Where shrines would stand if one were placed here: there, and with mirroring opposite too (H7). */
export function sitesFor({ options }: State, at: Point): Point[] {
  return options.mirroredShrines ? [at, { x: BOARD_SIZE - at.x, y: BOARD_SIZE - at.y }] : [at];
}

/** The next shrine, if it may stand here (M8). One clear of the centre's is clear of its own twin. */
export function planShrine(state: State, at: Point): Verdict<Shrine> {
  for (const site of sitesFor(state, at)) {
    const refusal = siteRefusal(state, site);
    if (refusal) return refuse(site === at ? refusal : { code: "twin-refused", at: site, refusal });
  }
  return ok({ number: state.shrines.length + 1, at });
}

const LATTICE = 0.5;

/** The first legal spot on H7's lattice, if there is one. */
export function openSite(state: State): Point | undefined {
  for (let x = 0; x <= BOARD_SIZE; x += LATTICE)
    for (let y = 0; y <= BOARD_SIZE; y += LATTICE) if (planShrine(state, { x, y }).ok) return { x, y };
  return undefined;
}

/** The turns at placing that are left, if the room lasts. */
export function placingsLeft({ options, shrines }: State): number {
  return (options.shrineCount - shrines.length) / (options.mirroredShrines ? 2 : 1);
}

/** H8. */
export function edgePicker({ options }: State, placedLast: Side): Side {
  return options.edgePick === "lastShrine" ? placedLast : opponent(placedLast);
}

/** `next` places a shrine, unless placing is over (H7). */
export function placingStep(state: State, next: Side, placedLast: Side): Step {
  return placingsLeft(state) > 0 && openSite(state)
    ? { kind: "shrine", side: next }
    : { kind: "edge", side: edgePicker(state, placedLast) };
}

/** Whether the fighter is near enough for the shrine to pay its side (M15). */
export function reaches(
  state: State,
  fighter: Pick<Standing, "side" | "profile" | "at">,
  shrine: Shrine,
): boolean {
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
