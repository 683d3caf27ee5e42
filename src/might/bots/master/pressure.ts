// Who can hurt whom in their next activation. It is a quick guess, in straight lines: the network learns how far to trust it.
import { FACES } from "../../../base/core/dice";
import type { PerSide } from "../../../base/core/side";
import { distance } from "../../../base/geometry/point";
import { targetNumber } from "../../rules/attack-table";
import { isStanding } from "../../rules/fighters";
import type { Fighter, State } from "../../rules/state";
import type { Stakes } from "../scorer/stakes";
import { blowsUnder, MOST_DICE, type Blow, type Blows } from "./blows";
import {
  duelOf,
  needsFromHere,
  needsInOpen,
  peekingOf,
  standOf,
  withoutTerrain,
  type Duel,
  type Stand,
} from "./stands";

/** The attacks that may come at one fighter. */
export interface Threats {
  /** Summed over the enemies, for those faces of their dice at which it is their best target. */
  hit: number;
  wear: number;
  /** The chance of living through those. */
  lives: number;
  /** Summed over the faces at which they have a better one. */
  spare: number;
  spareKill: number;
}

/** What one fighter should do with its best attack, over the faces of its action die. */
export interface Aim {
  /** In rough VP, and the same for its second-best target. */
  promise: number;
  second: number;
  hit: number;
  wear: number;
  /** In VP. */
  kill: number;
  /** The shares of `hit` that are in melee, and on a target that has yet to activate. */
  melee: number;
  early: number;
  /** `hit`, times the target's `uses`. */
  disarms: number;
}

export interface Pressure {
  readonly fighter: Fighter;
  /** Null until it is deployed. */
  readonly stand: Stand | null;
  /** In VP, that it is alive at the end. */
  readonly life: number;
  readonly toughness: number;
  /** From the enemies that have yet to activate this round, and from the rest. */
  readonly soon: Threats;
  readonly later: Threats;
  readonly aim: Aim;
  /** The chance that the attacker being weighed kills it. */
  peril: number;
  /** Its mean chance a die against the enemies, and theirs against it, by the table alone. */
  edge: number;
  against: number;
  /** Half of its activations to come, times its `edge`. */
  uses: number;
  nearest: number;
  seenBy: number;
  engaged: boolean;
}

const noThreats = (): Threats => ({ hit: 0, wear: 0, lives: 1, spare: 0, spareKill: 0 });
const noAim = (): Aim => ({
  promise: 0,
  second: 0,
  hit: 0,
  wear: 0,
  kill: 0,
  melee: 0,
  early: 0,
  disarms: 0,
});

/** The actions to get nearer to the target than to any other enemy in sight: over the line midway between the two. */
function choosing({ fighter, speed }: Stand, duel: Duel, inSight: readonly Duel[]): number {
  if (fighter.profile.anyTarget) return 0;
  let inches = 0;
  for (const { gap, target } of inSight) {
    if (gap >= duel.gap) continue;
    const apart = distance(target.fighter.at, duel.target.fighter.at);
    inches = Math.max(inches, ((duel.gap - gap) * (duel.gap + gap + 2)) / (2 * apart));
  }
  return Math.ceil(inches / speed);
}

function promiseOf({ hit, kill, wear }: Blow, on: Pressure): number {
  return (0.35 * kill + 0.25 * wear) * (on.life + 1) + hit * (0.1 + 0.5 * Math.min(on.edge, on.uses));
}

/** One face's best attack so far. They are kept, to spare making six for each fighter. */
interface Pick {
  promise: number;
  second: number;
  blow: Blow | null;
  on: Pressure | null;
  melee: boolean;
}

const picks = FACES.map((): Pick => ({ promise: 0, second: 0, blow: null, on: null, melee: false }));
const FACE = 1 / FACES.length;

interface Field {
  readonly state: State;
  readonly open: State;
  readonly blows: Blows;
}

function blowWith(blows: readonly Blow[] | null, dice: number): Blow | null {
  return blows && dice > 0 ? (blows[Math.min(MOST_DICE, dice)] as Blow) : null;
}

function threatsOn(on: Pressure, { fighter }: Pressure): Threats {
  return fighter.activated ? on.later : on.soon;
}

/** Fills in `picks`. */
function pickTargets(
  { state, open, blows }: Field,
  own: Pressure,
  stand: Stand,
  enemies: readonly Pressure[],
): void {
  const { actions } = stand;
  const most = actions[actions.length - 1] as number;
  const inSight: Duel[] = [];
  for (const on of enemies) {
    if (!on.stand) continue;
    const duel = duelOf(state, stand, on.stand);
    own.nearest = Math.min(own.nearest, duel.gap);
    own.engaged ||= duel.engaged;
    if (!duel.visible) continue;
    inSight.push(duel);
    if (duel.closing <= 1) on.seenBy++;
  }
  for (const pick of picks) {
    pick.promise = pick.second = 0;
    pick.blow = null;
  }

  for (const on of enemies) {
    if (!on.stand) continue;
    const duel = duelOf(state, stand, on.stand);
    let steps = duel.engaged || duel.closing >= most ? most : choosing(stand, duel, inSight);
    if (steps < most && !duel.visible) steps = Math.max(steps + 1, peekingOf(state, stand, duel));
    steps = Math.max(steps, duel.closing);
    let shots: readonly Blow[] | null = null;
    if (steps < most) {
      // Cover is costly to trace, and means little if the shooter moves far first.
      const stays = duel.visible && steps <= duel.closing + 1;
      const needs = stays ? needsFromHere(state, open, stand, duel) : needsInOpen(state, stand, duel);
      shots = blows.byDice(on.fighter.might, needs);
    } else if (!duel.strike) continue;
    const threats = threatsOn(on, own);
    for (let face = 0; face < picks.length; face++) {
      const rolled = actions[face] as number;
      const strike = blowWith(duel.strike, rolled - duel.charging);
      const shot = blowWith(shots, rolled - steps);
      const blow = shot && (!strike || shot.wear > strike.wear) ? shot : strike;
      if (!blow) continue;
      threats.spare += FACE * blow.hit;
      threats.spareKill += FACE * blow.kill;
      const pick = picks[face] as Pick;
      const promise = promiseOf(blow, on);
      pick.second = Math.max(pick.second, Math.min(promise, pick.promise));
      if (promise <= pick.promise) continue;
      pick.promise = promise;
      pick.blow = blow;
      pick.on = on;
      pick.melee = blow !== shot;
    }
  }
}

function strikeAtPicks(own: Pressure): void {
  const { aim } = own;
  for (const { promise, second, blow, on, melee } of picks) {
    if (!blow || !on) continue;
    const hit = FACE * blow.hit;
    const kill = FACE * blow.kill;
    aim.promise += FACE * promise;
    aim.second += FACE * second;
    aim.hit += hit;
    aim.wear += FACE * blow.wear;
    aim.kill += kill * on.life;
    aim.disarms += hit * on.uses;
    if (melee) aim.melee += hit;
    if (!on.fighter.activated) aim.early += hit;
    const threats = threatsOn(on, own);
    threats.spare -= hit;
    threats.spareKill -= kill;
    threats.hit += hit;
    threats.wear += FACE * blow.wear;
    on.peril += kill;
  }
  // One attacker's faces exclude each other, so their chances add up before they count against a life.
  for (const { blow, on } of picks) {
    if (!blow || !on) continue;
    threatsOn(on, own).lives *= 1 - on.peril;
    on.peril = 0;
  }
}

/** Of each fighter that is alive, deployed or not, with so many rounds after this one. */
export function pressuresIn(state: State, stakes: Stakes, rounds: number): PerSide<Pressure[]> {
  const blows = blowsUnder(state.options);
  const sides = { A: [] as Pressure[], B: [] as Pressure[] };
  state.fighters.forEach((fighter, place) => {
    if (fighter.might === 0) return;
    sides[fighter.side].push({
      fighter,
      stand: isStanding(fighter) ? standOf(state, fighter, place) : null,
      life: stakes.life(fighter),
      toughness: blows.toughness(fighter.might),
      soon: noThreats(),
      later: noThreats(),
      aim: noAim(),
      peril: 0,
      edge: 0,
      against: 0,
      uses: 0,
      nearest: Infinity,
      seenBy: 0,
      engaged: false,
    });
  });
  const pairs = [
    [sides.A, sides.B],
    [sides.B, sides.A],
  ] as const;
  for (const [friends, enemies] of pairs)
    for (const own of friends) {
      for (const on of enemies) {
        const chance = (7 - targetNumber(own.fighter.might, on.fighter.might, state.options)) / 6;
        own.edge += chance / enemies.length;
        on.against += chance / friends.length;
      }
      own.uses = ((Number(!own.fighter.activated && state.round > 0) + rounds) * own.edge) / 2;
    }
  const field = { state, open: withoutTerrain(state), blows };
  for (const [friends, enemies] of pairs)
    for (const own of friends) {
      if (!own.stand) continue;
      pickTargets(field, own, own.stand, enemies);
      strikeAtPicks(own);
    }
  return sides;
}
