import { opponent } from "../../../base/core/side";
import { distance, within } from "../../../base/geometry/point";
import { gapBetween, gapTo, standing } from "../../rules/fighters";
import { speedOf } from "../../rules/movement";
import { reaches, shrineReachOf, shrinesOf } from "../../rules/shrines";
import type { Standing } from "../../rules/state";
import { rangeOf } from "../../rules/targets";
import type { Forecast } from "./forecast";

/** What it is worth for one fighter to end its activation somewhere, apart from the harm that may come to it. */
export function groundValue(forecast: Forecast, fighter: Standing): (spot: Standing) => number {
  const { state, stakes, weights } = forecast;
  const { roundsLeft } = stakes;
  const { side } = fighter;
  const enemies = standing(state, opponent(side));
  const friends = standing(state, side).filter(({ id }) => id !== fighter.id);
  const reach = shrineReachOf(state, side);
  const stride = speedOf({ ...state, round: state.round + 1 }, fighter);

  /** Roughly the chance of walking so far in the activations that are left, making a start at the next. */
  const arrives = (inches: number): number =>
    roundsLeft === 0
      ? 0
      : Math.max(0, 1 - inches / (stride * forecast.mostActions(fighter) * Math.sqrt(roundsLeft)));

  const shrines = shrinesOf(state).map((shrine) => {
    const holders = friends.filter((friend) => reaches(state, friend, shrine));
    const need =
      holders.length === 0 ? 1 : holders.some(({ activated }) => activated) ? weights.backup : weights.relief;
    const mightBy = (fighters: readonly Standing[]): number =>
      fighters.reduce(
        (sum, each) => sum + (within(gapTo(each, shrine.at), state.options.shrineReach) ? each.might : 0),
        0,
      );
    const controlAt = (lead: number): number =>
      lead > 0 ? stakes.control[side] : lead < 0 ? -stakes.control[opponent(side)] : 0;
    const lead = mightBy(friends) - mightBy(enemies);
    const control = controlAt(lead + fighter.might) - controlAt(lead);
    const fate = need * stakes.fate * weights.paid;
    return {
      shrine,
      now: control + (roundsLeft > 0 ? fate : 0),
      later: weights.holding * (fate * Math.max(0, roundsLeft - 1) + control * roundsLeft),
    };
  });

  function nextAttack(spot: Standing): number {
    let best = 0;
    let nearest = Infinity;
    for (const enemy of enemies) {
      best = Math.max(best, forecast.charge(spot, enemy));
      nearest = Math.min(nearest, gapBetween(spot, enemy));
    }
    if (spot.profile.shoots && rangeOf(spot.profile, state.options) === null)
      return weights.shootersCharge * best;
    return weights.nextCharge * best - (enemies.length > 0 ? weights.closing * nearest : 0);
  }

  return (spot) => {
    let held = 0;
    let promised = 0;
    for (const { shrine, now, later } of shrines) {
      const beyond = gapTo(spot, shrine.at) - reach;
      if (within(beyond, 0)) held += now + later;
      else promised = Math.max(promised, later * 0.8 * arrives(beyond));
    }
    let zones = 0;
    for (const { rate, everyRound, entryFor } of stakes.zones) {
      const inches = distance(spot.at, entryFor(spot));
      const inside = within(inches, 0);
      const [now, later] = everyRound
        ? [1, weights.holding * roundsLeft]
        : roundsLeft === 0
          ? [1, 0]
          : [0, 0.8 / roundsLeft];
      zones += rate * spot.cost * (inside ? now + later : later * 0.9 * arrives(inches));
    }
    return held + (held > promised ? 0 : promised) + zones + (roundsLeft > 0 ? nextAttack(spot) : 0);
  };
}
