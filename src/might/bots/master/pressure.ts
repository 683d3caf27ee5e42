// Who can hurt whom in their next activation. It is a quick guess, in straight lines: the network learns how far to trust it.
import { actionsByFace } from "../../rules/activation";
import { targetNumber } from "../../rules/attack-table";
import { gapBetween, inContact, isStanding } from "../../rules/fighters";
import { speedOf } from "../../rules/movement";
import type { Fighter, Standing, State } from "../../rules/state";
import { rangeOf, rollNeeded } from "../../rules/targets";
import type { Stakes } from "../scorer/stakes";
import { blowsUnder, type Blow, type Blows } from "./blows";
import { sees } from "./sightings";

/** The attacks that may come at one fighter. */
export interface Threats {
  /** Summed over the enemies whose best target it is. */
  hit: number;
  wear: number;
  /** The chance of living through those. */
  lives: number;
  /** Summed over the enemies that have a better one. */
  spare: number;
  spareKill: number;
}

export interface Pressure {
  readonly fighter: Fighter;
  /** Its place in the state's list. */
  readonly place: number;
  readonly actions: readonly number[];
  /** In VP, that it is alive at the end. */
  readonly life: number;
  /** From the enemies that have yet to activate this round, and from the rest. */
  readonly soon: Threats;
  readonly later: Threats;
  best: {
    readonly blow: Blow;
    readonly on: Pressure;
    readonly moving: number;
    readonly melee: boolean;
  } | null;
  /** What its best and second-best attacks promise, in rough VP. */
  promise: number;
  second: number;
  /** Its mean chance a die against the enemies, and theirs against it, by the table alone. */
  edge: number;
  against: number;
  nearest: number;
  seenBy: number;
  engaged: boolean;
}

/** How much further than the straight line a walk turns out. */
const DETOUR = 1.1;
/** A step nearer to one enemy is also a step away from another. */
const SIDESTEP = 1.3;
/** The actions to find a line of sight. */
const PEEK = 2;
const MAX_MANOEUVRE = 3;

const noThreats = (): Threats => ({ hit: 0, wear: 0, lives: 1, spare: 0, spareKill: 0 });

function aim(
  state: State,
  blows: Blows,
  own: Pressure,
  fighter: Standing,
  enemies: readonly Pressure[],
): void {
  const { shoots, anyTarget } = fighter.profile;
  const speed = speedOf(state, fighter);
  const range = rangeOf(fighter.profile, state.options) ?? Infinity;
  const most = own.actions[own.actions.length - 1] ?? 0;
  const threats = (on: Pressure): Threats => (fighter.activated ? on.later : on.soon);
  let closest = Infinity;
  for (const on of enemies) {
    if (!isStanding(on.fighter)) continue;
    const gap = gapBetween(fighter, on.fighter);
    own.nearest = Math.min(own.nearest, gap);
    if (shoots && gap < range + speed && sees(state, fighter, own.place, on.fighter, on.place)) {
      closest = Math.min(closest, gap);
      on.seenBy++;
    }
  }

  for (const on of enemies) {
    const target = on.fighter;
    if (!isStanding(target)) continue;
    const gap = gapBetween(fighter, target);
    const engaged = inContact(fighter, target);
    own.engaged ||= engaged;
    let moving = engaged ? 0 : Math.ceil((gap * DETOUR) / speed);
    let melee = true;
    let blow: Blow | null = null;
    if (moving < most) {
      const needs = rollNeeded(state, fighter, target, engaged ? "engaged" : "closing");
      blow = blows.blow(target.might, needs, own.actions, moving);
    }
    const closing = Math.max(0, Math.ceil((gap - range) / speed));
    const choosing = anyTarget ? 0 : Math.max(0, Math.ceil((gap - closest) / (SIDESTEP * speed)));
    if (shoots && !engaged && closing < most && choosing <= MAX_MANOEUVRE) {
      const hidden = !sees(state, fighter, own.place, target, on.place);
      const steps = Math.max(closing, choosing + (hidden ? PEEK : 0));
      if (steps < most) {
        // Cover is costly to trace, and means little if the shooter moves far first.
        const needs = rollNeeded(
          state,
          fighter,
          target,
          steps <= closing + 1 && !hidden ? "shooting" : "engaged",
        );
        const shot = blows.blow(target.might, needs, own.actions, steps);
        if (!blow || shot.wear > blow.wear) [blow, moving, melee] = [shot, steps, false];
      }
    }
    if (!blow) continue;
    threats(on).spare += blow.hit;
    threats(on).spareKill += blow.kill;
    const promise = (0.6 * blow.kill + 0.4 * blow.wear) * (on.life + 1) + 0.15 * blow.hit;
    own.second = Math.max(own.second, Math.min(promise, own.promise));
    if (promise > own.promise) {
      own.promise = promise;
      own.best = { blow, on, moving, melee };
    }
  }
  if (!own.best) return;
  const { blow, on } = own.best;
  const aimed = threats(on);
  aimed.spare -= blow.hit;
  aimed.spareKill -= blow.kill;
  aimed.hit += blow.hit;
  aimed.wear += blow.wear;
  aimed.lives *= 1 - blow.kill;
}

/** Of each fighter that is alive, deployed or not. */
export function pressuresIn(state: State, stakes: Stakes): Record<"A" | "B", Pressure[]> {
  const blows = blowsUnder(state.options);
  const sides = { A: [] as Pressure[], B: [] as Pressure[] };
  state.fighters.forEach((fighter, place) => {
    if (fighter.might === 0) return;
    const friends = sides[fighter.side];
    const like = friends.find((each) => each.fighter.profile.extraActions === fighter.profile.extraActions);
    friends.push({
      fighter,
      place,
      actions: like?.actions ?? actionsByFace(state, fighter),
      life: stakes.life(fighter),
      soon: noThreats(),
      later: noThreats(),
      best: null,
      promise: 0,
      second: 0,
      edge: 0,
      against: 0,
      nearest: Infinity,
      seenBy: 0,
      engaged: false,
    });
  });
  for (const [friends, enemies] of [
    [sides.A, sides.B],
    [sides.B, sides.A],
  ] as const) {
    for (const own of friends) {
      for (const on of enemies) {
        const chance = (7 - targetNumber(own.fighter.might, on.fighter.might, state.options)) / 6;
        own.edge += chance / enemies.length;
        on.against += chance / friends.length;
      }
      if (isStanding(own.fighter)) aim(state, blows, own, own.fighter, enemies);
    }
  }
  return sides;
}
