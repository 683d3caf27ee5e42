import { opponent } from "../../../base/core/side";
import type { Point } from "../../../base/geometry/point";
import { gapBetween, inContact, standing, withFighter } from "../../rules/fighters";
import { isVisible } from "../../rules/sight";
import type { Standing } from "../../rules/state";
import { closestVisible, defenceOf, rangeOf, rollNeeded } from "../../rules/targets";
import type { Forecast } from "./forecast";

/** An attack that comes before the replies, and the share of its target's reply that it is expected to leave. */
interface Blow {
  readonly target: string;
  readonly leaves: number;
}

/**
 * What the enemy's replies gain because one fighter stands somewhere, over what they would do to its friends.
 * It is negative for a screen: a fighter that draws the closest-enemy rule away from a better target.
 */
export function dangerTo(forecast: Forecast, fighter: Standing): (spot: Standing, blow?: Blow) => number {
  const { stakes, weights } = forecast;
  const state = withFighter(forecast.state, { ...fighter, at: null });
  const friends = standing(state, fighter.side);

  const shotNeeds = (enemy: Standing, target: Standing): number =>
    rollNeeded(forecast.state, enemy, target, inContact(enemy, target) ? "engaged" : "shooting");

  const replies = standing(state, opponent(fighter.side)).flatMap((enemy) => {
    const weight = enemy.activated ? Math.min(1, stakes.roundsLeft) * weights.laterReply : weights.reply;
    if (weight === 0) return [];
    const { shoots, anyTarget } = enemy.profile;
    const range = rangeOf(enemy.profile, state.options) ?? Infinity;
    const nearest = shoots ? closestVisible(state, enemy, friends) : undefined;
    const closest = nearest && gapBetween(enemy, nearest) <= range ? nearest : undefined;
    const charge = friends.reduce((best, friend) => Math.max(best, forecast.charge(enemy, friend)), 0);
    const shot = closest ? forecast.prospect(enemy, closest, shotNeeds(enemy, closest), 0, false) : 0;
    const gap = !shoots ? -Infinity : closest && !anyTarget ? gapBetween(enemy, closest) : range;
    return [{ enemy, weight, charge, shot, gap, anyTarget }];
  });
  const worth = forecast.worth(fighter);

  const defence = defenceOf(state, fighter.side);
  // A place is weighed with and without defending, and who can shoot at it is the same for both.
  let seen: Point | undefined;
  const needs: (number | null)[] = [];

  return (spot, blow) => {
    const stance = spot.defending ? defence : 0;
    if (spot.at !== seen) {
      seen = spot.at;
      replies.forEach(({ enemy, gap }, index) => {
        const targeted = gapBetween(enemy, spot) < gap && isVisible(state, enemy, spot);
        needs[index] = targeted ? shotNeeds(enemy, spot) + stance : null;
      });
    }
    let drawn = 0;
    let spared = 0;
    let index = 0;
    for (const { enemy, weight, charge, shot, anyTarget } of replies) {
      const need = needs[index++] ?? null;
      const targeted = need !== null;
      const fire = targeted ? forecast.prospect(enemy, spot, need - stance, 0, false) : 0;
      const atIt = Math.max(forecast.charge(enemy, spot), fire);
      const elsewhere = Math.max(charge, targeted && !anyTarget ? 0 : shot);
      const before = Math.max(charge, shot);
      const share = enemy.id === blow?.target ? weight * blow.leaves : weight;
      drawn += atIt > elsewhere ? share * atIt : 0;
      spared += weights.spared * share * (atIt > elsewhere ? before : before - elsewhere);
    }
    // A fighter can die only once, however many could attack it.
    return drawn === 0 ? -spared : (drawn - spared) * (worth / (worth + drawn / 2));
  };
}
