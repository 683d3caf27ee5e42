// What is true of a fighter, or of two, wherever the rest stand. The positions that are compared differ by one
// fighter's move, so most of it is kept from the last.
import { distance, towards, type Point } from "../../../base/geometry/point";
import { isNear, lengthInside, sweepOverlaps } from "../../../base/geometry/segment";
import { signedDistance } from "../../../base/geometry/shape";
import { actionsByFace } from "../../rules/activation";
import { radiusOf } from "../../rules/classes";
import { gapBetween, inContact } from "../../rules/fighters";
import { speedOf } from "../../rules/movement";
import { isVisible } from "../../rules/sight";
import type { Standing, State } from "../../rules/state";
import { rangeOf, rollNeeded } from "../../rules/targets";
import { byKind } from "../../rules/terrain";
import { offset } from "../scorer/compass";
import { blowsUnder, type Blow } from "./blows";

export interface Stand {
  /** Whether it has activated may be out of date. */
  readonly fighter: Standing;
  /** Its place in the state's list. */
  readonly place: number;
  readonly speed: number;
  /** For each face of its action die. */
  readonly actions: readonly number[];
  /** The inches to the nearest terrain that would hide it. */
  readonly shelter: number;
  /** By the target's place, and by the shrine's number. */
  readonly duels: (Duel | undefined)[];
  readonly walks: (number | undefined)[];
}

export interface Duel {
  readonly target: Stand;
  readonly gap: number;
  readonly engaged: boolean;
  /** The actions to come into contact, and the strike. Null if it is too far. */
  readonly charging: number;
  readonly strike: readonly Blow[] | null;
  /** The actions to come into range. Infinite if it can't shoot. */
  readonly closing: number;
  readonly visible: boolean;
  /** These three are worked out when first asked for, and are 0 until then. */
  peeking: number;
  needsInOpen: number;
  needsFromHere: number;
}

/** The state without its fighters, the same without its terrain too, and all that was worked out on them. */
interface Table {
  readonly bare: State;
  readonly empty: State;
  readonly stands: (Stand | undefined)[];
}

let table: Table | undefined;

const NO_TERRAIN: State["terrain"] = [];

export function withoutTerrain(state: State): State {
  return { ...state, terrain: NO_TERRAIN };
}

function tableOf(state: State): Table {
  const bare = table?.bare;
  const isSame =
    bare?.terrain === state.terrain &&
    bare.options === state.options &&
    bare.traits === state.traits &&
    bare.shrines === state.shrines;
  if (table && isSame) return table;
  const cleared = { ...state, fighters: [] };
  return (table = { bare: cleared, empty: withoutTerrain(cleared), stands: [] });
}

function standsAs(one: Standing, other: Standing): boolean {
  return (
    one.at === other.at &&
    one.might === other.might &&
    one.defending === other.defending &&
    one.profile === other.profile &&
    one.side === other.side
  );
}

const OUT_IN_THE_OPEN = 12;

export function standOf(state: State, fighter: Standing, place: number): Stand {
  const { stands } = tableOf(state);
  const [known, speed] = [stands[place], speedOf(state, fighter)];
  if (known?.speed === speed && standsAs(known.fighter, fighter)) return known;
  let shelter = OUT_IN_THE_OPEN;
  for (const { shape, bounds } of byKind(state.terrain).solid)
    if (distance(bounds.centre, fighter.at) - bounds.radius < shelter)
      shelter = Math.min(shelter, signedDistance(shape, fighter.at));
  const actions = actionsByFace(state, fighter);
  return (stands[place] = { fighter, place, speed, actions, shelter, duels: [], walks: [] });
}

/** A guess at the inches to go so far towards a goal: rough ground counts double, and what blocks is gone round. */
export function walkOf({ terrain }: State, fighter: Standing, goal: Point, inches: number): number {
  const { impassable, rough } = byKind(terrain);
  const [from, radius] = [fighter.at, radiusOf(fighter)];
  const to = towards(from, goal, inches);
  let walk = inches + lengthInside(rough, from, to);
  for (const { shape, bounds } of impassable)
    if (isNear(bounds, from, to, radius) && sweepOverlaps(shape, from, to, radius))
      walk += (sweepOverlaps(shape, from, to, 0.01) ? 0.7 : 0.15) * (bounds.radius + radius);
  return walk;
}

export function duelOf(state: State, stand: Stand, target: Stand): Duel {
  const known = stand.duels[target.place];
  if (known?.target === target) return known;
  const { fighter, speed, actions } = stand;
  const enemy = target.fighter;
  const most = actions[actions.length - 1] as number;
  const [gap, engaged] = [gapBetween(fighter, enemy), inContact(fighter, enemy)];
  const isFar = gap > (most - 1) * speed;
  const charging = engaged ? 0 : isFar ? most : Math.ceil(walkOf(state, fighter, enemy.at, gap) / speed);
  const range = rangeOf(fighter.profile, state.options) ?? Infinity;
  const closing = fighter.profile.shoots ? Math.max(0, Math.ceil((gap - range) / speed)) : Infinity;
  const needs = (): number => rollNeeded(state, fighter, enemy, engaged ? "engaged" : "closing");
  return (stand.duels[target.place] = {
    target,
    gap,
    engaged,
    charging,
    strike: charging < most ? blowsUnder(state.options).byDice(enemy.might, needs()) : null,
    closing,
    visible: closing < most && isVisible(state, fighter, enemy),
    peeking: 0,
    needsInOpen: 0,
    needsFromHere: 0,
  });
}

/** What is hidden from this many steps to either side takes so many actions to see. */
const [SIDESTEPS, LONG_WAY_ROUND] = [[1, 2], 4];

/** The actions to find a line of sight to a hidden target. */
export function peekingOf(state: State, { fighter, speed }: Stand, duel: Duel): number {
  if (duel.peeking > 0) return duel.peeking;
  const [{ at }, enemy] = [fighter, duel.target.fighter];
  const apart = distance(at, enemy.at);
  const across = { x: (at.y - enemy.at.y) / apart, y: (enemy.at.x - at.x) / apart };
  const sees = (inches: number): boolean =>
    isVisible(state, { ...fighter, at: offset(at, across, inches) }, enemy);
  return (duel.peeking =
    SIDESTEPS.find((steps) => sees(steps * speed) || sees(-steps * speed)) ?? LONG_WAY_ROUND);
}

/** The roll that a shot needs with nothing in the way, which is as much as can be said after a long move. */
export function needsInOpen(state: State, { fighter }: Stand, duel: Duel): number {
  duel.needsInOpen ||= Math.max(
    1,
    rollNeeded(tableOf(state).empty, fighter, duel.target.fighter, "shooting"),
  );
  return duel.needsInOpen;
}

/** The roll that it needs from where it stands. `open` is the state without its terrain. */
export function needsFromHere(state: State, open: State, stand: Stand, duel: Duel): number {
  const [{ fighter }, enemy] = [stand, duel.target.fighter];
  duel.needsFromHere ||= Math.max(1, rollNeeded(tableOf(state).bare, fighter, enemy, "shooting"));
  const isCovered = duel.needsFromHere > needsInOpen(state, stand, duel);
  return isCovered ? duel.needsFromHere : rollNeeded(open, fighter, enemy, "shooting");
}
