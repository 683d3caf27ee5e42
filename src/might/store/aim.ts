import { clamp, distance, type Point } from "../../base/geometry/point";
import { boxHolds } from "../../base/geometry/shape";
import { actionsLeft, planActivation, turnOf, type Turn } from "../rules/activation";
import { planAttack } from "../rules/attack";
import { BOARD, depthFrom, EDGES, zoneOf, type Edge } from "../rules/board";
import { radiusOf } from "../rules/classes";
import { fighterOf, isStanding } from "../rules/fighters";
import { planMove } from "../rules/movement";
import type { Refusal } from "../rules/refusal";
import { routerFor, type Route, type Router } from "../rules/route";
import { planPlace, undeployed } from "../rules/set-up";
import { planShrine } from "../rules/shrines";
import type { Attack, Fighter, Standing, State } from "../rules/state";
import { attacksOpen } from "../rules/targets";
import { isRollOpen, onceAccepted } from "./auto-advance";
import type { Selection } from "./session";

/** What a click or a drop would do. The preview and the deed both come from it, so they can't disagree. */
export type Aim =
  | { readonly kind: "nothing" }
  | { readonly kind: "refused"; readonly refusal: Refusal; readonly fighter: Standing | null }
  | { readonly kind: "friend"; readonly fighter: Standing; readonly active: Standing }
  | { readonly kind: "shrine"; readonly at: Point; readonly refusal: Refusal | null }
  | { readonly kind: "edge"; readonly edge: Edge }
  | { readonly kind: "place"; readonly fighter: Standing; readonly refusal: Refusal | null }
  | { readonly kind: "select"; readonly fighter: Standing }
  | { readonly kind: "activate"; readonly fighter: Standing }
  | { readonly kind: "move"; readonly route: Route; readonly attacks: readonly Attack[] }
  | { readonly kind: "target"; readonly attack: Attack; readonly fighter: Standing };

export const NO_AIM: Aim = { kind: "nothing" };

function refused(refusal: Refusal, fighter: Standing | null = null): Aim {
  return { kind: "refused", refusal, fighter };
}

export function aimAt(state: State, selection: Selection, at: Point, token: string | null): Aim {
  const { step } = state;
  const found = state.fighters.find(({ id }) => id === token);
  const fighter = found && isStanding(found) ? found : null;
  if (step.kind === "deploy" && fighter?.side === step.side) return { kind: "select", fighter };
  if (step.kind === "shrine" || step.kind === "edge" || step.kind === "deploy")
    return aimInSetUp(state, selection, at);
  if (fighter) return aimAtFighter(state, selection, fighter);
  if (step.kind === "attack-roll") return refused({ code: "not-now", step: step.kind });
  return boxHolds(BOARD, at, 0) ? aimMove(state, selection, at) : NO_AIM;
}

function aimInSetUp(state: State, selection: Selection, at: Point): Aim {
  if (state.step.kind === "shrine") {
    const plan = planShrine(state, at);
    return { kind: "shrine", at, refusal: plan.ok ? null : plan.refusal };
  }
  if (state.step.kind === "edge") {
    // Where strips overlap, the nearer edge is meant.
    const edge = EDGES.reduce((best, each) => (depthFrom(each, at) < depthFrom(best, at) ? each : best));
    return boxHolds(zoneOf(edge, state.options), at, 0) ? { kind: "edge", edge } : NO_AIM;
  }
  const next = nextToDeploy(state, selection);
  return next ? aimPlace(state, next, at) : NO_AIM;
}

export function nextToDeploy(state: State, { selected }: Pick<Selection, "selected">): Fighter | undefined {
  if (state.step.kind !== "deploy") return undefined;
  const picked = selected === null ? null : fighterOf(state, selected);
  return picked?.side === state.step.side ? picked : undeployed(state, state.step.side)[0];
}

/** A base whose centre is in the zone is nudged until all of it is. */
export function aimPlace(state: State, placed: Fighter, { x, y }: Point): Aim {
  if (!state.edges) return NO_AIM;
  const zone = zoneOf(state.edges[placed.side], state.options);
  const radius = radiusOf(placed);
  const nudged = {
    x: clamp(x, zone.left + radius, zone.right - radius),
    y: clamp(y, zone.top + radius, zone.bottom - radius),
  };
  const fighter = { ...placed, at: boxHolds(zone, { x, y }, 0) ? nudged : { x, y } };
  const plan = planPlace(state, fighter);
  return { kind: "place", fighter, refusal: plan.ok ? null : plan.refusal };
}

export function aimAtFighter(state: State, selection: Selection, fighter: Standing): Aim {
  const turn = turnOf(state);
  if (turn.ok) {
    const active = turn.value.fighter;
    if (fighter.id === active.id) return NO_AIM;
    return fighter.side === active.side
      ? { kind: "friend", fighter, active }
      : aimAtEnemy(state, selection, turn.value, fighter);
  }
  if (state.step.kind === "over") return NO_AIM;
  const plan = planActivation(onceAccepted(state), fighter.id);
  if (plan.ok) return { kind: "activate", fighter };
  return refused(isRollOpen(state) ? { code: "not-now", step: state.step.kind } : plan.refusal, fighter);
}

function aimAtEnemy(state: State, selection: Selection, turn: Turn, enemy: Standing): Aim {
  const plan = planAttack(state, turn, enemy.id, 1);
  if (plan.ok) return { kind: "target", attack: plan.value, fighter: enemy };
  // A fighter that can't shoot is plainly being told to close in, if it can and still strike.
  const route =
    plan.refusal.code === "cannot-shoot" ? routerOf(state, selection, turn).toContact(enemy) : null;
  const aim = route && aimAlong(state, route);
  return aim?.attacks[0]?.target === enemy.id ? aim : refused(plan.refusal, enemy);
}

/** A drop this near to where the fighter stood is a slip of the hand, unless it is free or makes contact. */
const SLIP = 0.35;
/** A drop this far off the board is a change of mind. */
const ABANDON = 1;

export function aimDrop(state: State, selection: Selection, goal: Point): Aim {
  const aim = boxHolds(BOARD, goal, -ABANDON) ? aimMove(state, selection, goal) : NO_AIM;
  if (aim.kind !== "move") return aim;
  const { move, contact } = aim.route;
  const from = move.path[0] ?? goal;
  const slipped = move.length < SLIP && distance(from, goal) < SLIP && move.actions > 0;
  return slipped && contact === null ? NO_AIM : aim;
}

function aimMove(state: State, selection: Selection, goal: Point): Aim {
  const turn = turnOf(state);
  if (!turn.ok) return NO_AIM;
  const route = routerOf(state, selection, turn.value).to(goal);
  if (route) return aimAlong(state, route);
  const straight = planMove(state, turn.value, [goal]);
  return straight.ok || straight.refusal.code === "no-distance" ? NO_AIM : refused(straight.refusal);
}

/** The attacks that would be open at the end, with the enemy that was aimed at first. */
function aimAlong(state: State, route: Route): Extract<Aim, { kind: "move" }> {
  const { turn } = route.move;
  const attacks = actionsLeft(turn.activation) > 0 ? attacksOpen(state, turn) : [];
  const aimedAt = (attack: Attack): number => Number(attack.target === route.contact);
  return { kind: "move", route, attacks: attacks.sort((one, other) => aimedAt(other) - aimedAt(one)) };
}

const routers = new WeakMap<State, { waypoints: Selection["waypoints"]; router: Router }>();

function routerOf(state: State, { waypoints }: Selection, turn: Turn): Router {
  const known = routers.get(state);
  if (known?.waypoints === waypoints) return known.router;
  const router = routerFor(state, turn, waypoints);
  routers.set(state, { waypoints, router });
  return router;
}
