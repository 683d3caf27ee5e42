import { ok, refuse } from "../../base/core/result";
import { distance, TOLERANCE, within, type Point } from "../../base/geometry/point";
import { isNear, lengthInside, sweepOverlaps } from "../../base/geometry/segment";
import { boxHolds, type Circle, type Shape } from "../../base/geometry/shape";
import { actionsLeft, withTurn, type Turn } from "./activation";
import { BOARD } from "./board";
import { radiusOf } from "./classes";
import { baseOf, standing } from "./fighters";
import { happened, type Verdict } from "./outcome";
import type { Obstacle } from "./refusal";
import { shrinesReached } from "./shrines";
import type { Fighter, Standing, State } from "./state";
import { byKind, roughGround } from "./terrain";
import { SWIFT_INCHES } from "./traits";

export interface Move {
  /** Begins where the fighter stands. */
  readonly path: readonly Point[];
  readonly length: number;
  /** How much of the length is on rough ground. */
  readonly rough: number;
  /** What it costs in inches, with rough ground counted double (M20). */
  readonly inches: number;
  readonly actions: number;
  /** The fighter and its activation afterwards. */
  readonly turn: Turn;
}

export interface Barrier {
  readonly shape: Shape;
  readonly bounds: Circle;
  readonly obstacle: Obstacle;
}

/** All that the fighter's base may not overlap (M19). */
export function barriersTo(state: State, fighter: Standing): Barrier[] {
  const barriers: Barrier[] = [];
  for (const other of standing(state)) {
    const base = baseOf(other);
    if (other.id !== fighter.id)
      barriers.push({ shape: base, bounds: base, obstacle: { fighter: other.id } });
  }
  for (const { piece, shape, bounds } of byKind(state.terrain).impassable)
    barriers.push({ shape, bounds, obstacle: { piece } });
  return barriers;
}

export function blocks({ shape, bounds }: Barrier, from: Point, to: Point, radius: number): boolean {
  return isNear(bounds, from, to, radius) && sweepOverlaps(shape, from, to, radius);
}

/** Inches an action (M18). */
export function speedOf(state: State, fighter: Fighter): number {
  const swift = state.round === 1 && state.traits[fighter.side] === "swift";
  return fighter.profile.speed + (swift ? SWIFT_INCHES : 0);
}

function mayMove(state: State, { activation }: Turn): boolean {
  return state.options.moveAfterAttack || activation.attacked.length === 0;
}

/** How far the fighter can still go for so many more actions; by default, for all that it has. */
export function inchesFor(state: State, turn: Turn, actions = actionsLeft(turn.activation)): number {
  if (!mayMove(state, turn)) return 0;
  return Math.max(0, turn.activation.spare + actions * speedOf(state, turn.fighter));
}

export function actionsFor(state: State, turn: Turn, inches: number): number {
  const unpaid = inches - turn.activation.spare - TOLERANCE;
  return Math.max(0, Math.ceil(unpaid / speedOf(state, turn.fighter)));
}

/** M17 to M20. The path leaves out where the fighter stands. Whoever asks about many may keep the barriers. */
export function planMove(
  state: State,
  turn: Turn,
  path: readonly Point[],
  barriers: readonly Barrier[] = barriersTo(state, turn.fighter),
): Verdict<Move> {
  if (!mayMove(state, turn)) return refuse({ code: "moved-after-attack" });
  const { fighter, activation } = turn;
  const radius = radiusOf(fighter);
  const roughShapes = roughGround(state.terrain);
  let at = fighter.at;
  let length = 0;
  let rough = 0;
  for (const next of path) {
    if (!boxHolds(BOARD, next, radius)) return refuse({ code: "off-board" });
    const from = at;
    const barrier = barriers.find((each) => blocks(each, from, next, radius));
    if (barrier) return refuse({ code: "path-blocked", obstacle: barrier.obstacle });
    length += distance(from, next);
    rough += lengthInside(roughShapes, from, next);
    at = next;
  }
  if (within(length, 0)) return refuse({ code: "no-distance" });

  const inches = length + rough;
  const actions = actionsFor(state, turn, inches);
  const left = actionsLeft(activation);
  if (actions > left) return refuse({ code: "too-far", inches, needed: actions, left });
  // Left a hair below zero if need be, so that many short moves can't each claim the tolerance.
  const spare = activation.spare + actions * speedOf(state, fighter) - inches;
  return ok({
    path: [fighter.at, ...path],
    length,
    rough,
    inches,
    actions,
    turn: {
      fighter: { ...fighter, at },
      activation: { ...activation, spent: activation.spent + actions, spare },
    },
  });
}

export function move(state: State, turn: Turn, legs: readonly Point[]): Verdict {
  const plan = planMove(state, turn, legs);
  if (!plan.ok) return plan;
  const { path, length, rough, actions, turn: moved } = plan.value;
  const shrines = shrinesReached(state, [moved.fighter]);
  return ok(
    happened(withTurn(state, moved), {
      kind: "moved",
      fighter: turn.fighter.id,
      path,
      length,
      rough,
      actions,
      shrines,
    }),
  );
}
