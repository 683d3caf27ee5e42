import { opponent } from "../../base/core/side";
import { distance, TOLERANCE, within, type Point } from "../../base/geometry/point";
import { cutShort, finderFrom, legsOf, type Finder } from "../../base/geometry/route/finder";
import { footOn, stopsOn } from "../../base/geometry/route/outline";
import type { Way } from "../../base/geometry/route/search";
import { spaceOf, type Space } from "../../base/geometry/route/space";
import type { Circle } from "../../base/geometry/shape";
import type { Turn } from "./activation";
import { BOARD } from "./board";
import { radiusOf } from "./classes";
import { CONTACT, gapTo, inContact, standing } from "./fighters";
import { actionsFor, barriersTo, inchesFor, planMove, type Move } from "./movement";
import type { Standing, State } from "./state";
import { roughGround } from "./terrain";

export interface Route {
  /** From `planMove`. The command's path is `move.path.slice(1)`. */
  readonly move: Move;
  /** Why it ends short of the goal. A goal that was only nudged to a legal point counts as reached. */
  readonly short: null | "out-of-actions" | "blocked";
  /** The enemy that it ends in contact with, preferring the one aimed at. */
  readonly contact: string | null;
}

export interface Router {
  /** Null when the fighter can't move at all that way. */
  to(goal: Point): Route | null;
  /** The cheapest way into contact, short if it can't be afforded. Null when already in contact. */
  toContact(enemy: Standing): Route | null;
  /** The cheapest cost to exactly that point, whatever the actions left; Infinity if there is no way. */
  inchesTo(point: Point): number;
}

/** A base dropped with no more than this gap to an enemy's snaps into contact. */
export const SNAP = 0.35;

export function spaceFor(state: State, fighter: Standing): Space {
  const walls = barriersTo(state, fighter).map(({ shape }) => shape);
  return spaceOf(BOARD, radiusOf(fighter), walls, roughGround(state.terrain));
}

/** The part of a route that its waypoints fix, and the ways on from there. */
interface Lead {
  readonly legs: readonly Point[];
  readonly end: Point;
  readonly inches: number;
  readonly finder: Finder;
}

function leadThrough(space: Space, start: Point, waypoints: readonly Point[]): Lead {
  let lead: Lead = { legs: [], end: start, inches: 0, finder: finderFrom(space, start) };
  for (const waypoint of waypoints) {
    const { way } = lead.finder.near(waypoint);
    lead = {
      legs: [...lead.legs, ...legsOf(way)],
      end: way.at,
      inches: lead.inches + way.cost,
      finder: finderFrom(space, way.at),
    };
  }
  return lead;
}

/** Finds ways for a fighter to go. It only proposes: `planMove` says what is legal and what it costs. */
export function routerFor(state: State, turn: Turn, waypoints: readonly Point[] = []): Router {
  const { fighter } = turn;
  const space = spaceFor(state, fighter);
  const enemies = standing(state, opponent(fighter.side));
  const budget = inchesFor(state, turn);
  const lead = leadThrough(space, fighter.at, waypoints);
  const { finder } = lead;

  function follow(way: Way, inches: number, aim: Standing | null, cutOff = false): Route | null {
    const whole = [...lead.legs, ...legsOf(way)];
    const paid = within(lead.inches + way.cost, inches);
    const plan = planMove(state, turn, paid ? whole : cutShort(space, fighter.at, whole, inches));
    if (!plan.ok) return null;
    const moved = plan.value.turn.fighter;
    if (aim && inContact(moved, aim)) return { move: plan.value, short: null, contact: aim.id };
    return {
      move: plan.value,
      short: paid ? (cutOff ? "blocked" : null) : "out-of-actions",
      contact: enemies.find((enemy) => inContact(moved, enemy))?.id ?? null,
    };
  }

  function actionsAlong(way: Way): number {
    return actionsFor(state, turn, lead.inches + way.cost);
  }

  /** Null unless it ends in contact. It stops inside the contact gap if that saves an action. */
  function close(way: Way | null, enemy: Standing): Route | null {
    if (!way) return null;
    const actions = actionsAlong(way);
    const thrifty = Math.min(budget, inchesFor(state, turn, actions - 1));
    // Stopping any earlier would leave it on another side of the enemy than the one chosen.
    const budgets = actions > 0 && lead.inches + way.cost - thrifty < SNAP ? [thrifty, budget] : [budget];
    for (const inches of budgets) {
      const route = follow(way, inches, enemy);
      if (route?.contact === enemy.id && route.move.inches >= lead.inches - TOLERANCE) return route;
    }
    return null;
  }

  function ringOf(enemy: Standing, gap: number): Circle {
    return { centre: enemy.at, radius: radiusOf(fighter) + radiusOf(enemy) + gap };
  }

  function approach(goal: Point, aim: Standing | null): Route | null {
    const { way, cutOff } = finder.near(goal);
    return follow(way, budget, aim, cutOff || aim !== null);
  }

  function toContact(enemy: Standing): Route | null {
    if (inContact({ ...fighter, at: lead.end }, enemy))
      return follow({ at: lead.end, cost: 0, from: null }, budget, enemy);
    const barely = finder.onto(ringOf(enemy, CONTACT));
    if (!barely) return approach(enemy.at, enemy);
    const snug = close(finder.to(footOn(ringOf(enemy, 0), barely.at)), enemy);
    return snug && snug.move.actions <= actionsAlong(barely) ? snug : follow(barely, budget, enemy);
  }

  function snap(goal: Point, enemy: Standing): Route | null {
    const ring = ringOf(enemy, 0);
    const spot = footOn(ring, distance(goal, enemy.at) > TOLERANCE ? goal : lead.end);
    const direct = finder.to(spot);
    if (direct && within(lead.inches + direct.cost, 0)) return null;
    const beside = (): Way | null => {
      const stops = stopsOn(space, ring).sort((one, other) => distance(one, spot) - distance(other, spot));
      for (const stop of stops) {
        const way = finder.to(stop);
        if (way) return way;
      }
      return null;
    };
    const way = direct ?? beside();
    const wanted = close(way, enemy);
    if (wanted) return wanted;
    const cheapest = toContact(enemy);
    if (cheapest?.contact === enemy.id) return cheapest;
    return way ? follow(way, budget, enemy) : (cheapest ?? approach(goal, enemy));
  }

  function to(goal: Point): Route | null {
    if (within(distance(goal, fighter.at), 0) && lead.legs.length === 0) return null;
    let aim: Standing | null = null;
    let least = SNAP;
    for (const enemy of enemies) {
      const gap = gapTo(enemy, goal) - space.radius;
      if (gap < least) [aim, least] = [enemy, gap];
    }
    return aim ? snap(goal, aim) : approach(goal, null);
  }

  return { to, toContact, inchesTo: (point) => lead.inches + (finder.to(point)?.cost ?? Infinity) };
}
