import { distance, within } from "../../../base/geometry/point";
import type { Side } from "../../../base/core/side";
import { gapTo, isStanding } from "../../rules/fighters";
import { speedOf } from "../../rules/movement";
import { shrineReachOf, type Shrine } from "../../rules/shrines";
import type { State } from "../../rules/state";
import type { Stakes } from "../scorer/stakes";
import type { Pressure } from "./pressure";
import { walkOf, type Stand } from "./stands";

/** One side's hold on one shrine. */
export interface Claim {
  readonly holders: readonly Pressure[];
  /** The Might that counts towards controlling it. */
  readonly might: number;
  /** The chance that some fighter that is not there could walk to it: this round, and in one activation at all. */
  readonly soon: number;
  readonly later: number;
  /** The actions that the nearest of those would need. */
  readonly actions: number;
}

/** What one fighter has to do with the shrines. */
export interface Post {
  /** Shrines that it holds alone, and its share of all that it holds. */
  alone: number;
  share: number;
  /** Its best chance of walking to one that its side lacks, and the actions to the nearest of those. */
  errand: number;
  actions: number;
  /** Its second-best chance. */
  other: number;
}

const FAR = 12;

function arrives({ actions }: Stand, needed: number): number {
  let faces = 0;
  for (const rolled of actions) if (rolled >= needed) faces++;
  return faces / actions.length;
}

export function claimsOf(
  state: State,
  side: Side,
  shrines: readonly Shrine[],
  fighters: readonly Pressure[],
): { claims: Claim[]; posts: Post[] } {
  const reach = shrineReachOf(state, side);
  const posts = fighters.map(() => ({ alone: 0, share: 0, errand: 0, actions: FAR, other: 0 }));
  const claims = shrines.map(({ at, number }) => {
    const gaps = fighters.map(({ stand }) => (stand ? gapTo(stand.fighter, at) : Infinity));
    const holders = fighters.filter((_, n) => within(gaps[n] as number, reach));
    let [might, neverSoon, never, actions] = [0, 1, 1, FAR];
    fighters.forEach((each, n) => {
      const { stand } = each;
      if (!stand) return;
      const gap = gaps[n] as number;
      const post = posts[n] as Post;
      if (within(gap, state.options.shrineReach)) might += each.fighter.might;
      if (within(gap, reach)) {
        post.alone += Number(holders.length === 1);
        post.share += 1 / holders.length;
        return;
      }
      const needed = (stand.walks[number] ??= walkOf(state, stand.fighter, at, gap - reach)) / stand.speed;
      const chance = arrives(stand, needed);
      never *= 1 - chance;
      if (!each.fighter.activated) neverSoon *= 1 - chance;
      actions = Math.min(actions, needed);
      if (holders.length > 0) return;
      post.other = Math.max(post.other, Math.min(post.errand, chance));
      post.errand = Math.max(post.errand, chance);
      post.actions = Math.min(post.actions, needed);
    });
    return { holders, might, soon: 1 - neverSoon, later: 1 - never, actions };
  });
  return { claims, posts };
}

/** The VP of the missions' zones to a fighter: where it is, for each round and for the end, and where it could walk. */
export function zoneStakes(
  state: State,
  { zones }: Stakes,
  each: Pressure,
): [number, number, number, number] {
  const stakes: [number, number, number, number] = [0, 0, 0, 0];
  const { fighter } = each;
  if (!isStanding(fighter)) return stakes;
  for (const { rate, everyRound, entryFor } of zones) {
    const inches = distance(fighter.at, entryFor(fighter));
    const vp = rate * fighter.cost;
    if (within(inches, 0)) stakes[everyRound ? 0 : 1] += vp;
    else stakes[everyRound ? 2 : 3] += vp * Math.max(0, 1 - inches / (8 * speedOf(state, fighter)));
  }
  return stakes;
}
