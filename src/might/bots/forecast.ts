import { FACES } from "../../base/core/dice";
import { opponent, perSide, type Side } from "../../base/core/side";
import { radiusOf } from "../rules/classes";
import { gapBetween, inContact, ready, standing } from "../rules/fighters";
import { speedOf } from "../rules/movement";
import { oddsOf, type Odds } from "../rules/odds";
import { reaches, shrinesOf } from "../rules/shrines";
import type { Attack, Standing, State } from "../rules/state";
import { rollNeeded } from "../rules/targets";
import { stakesFor, type Stakes } from "./stakes";
import type { Weights } from "./weights";

/** Prices fighters and attacks in one currency, expected VP. */
export interface Forecast {
  readonly state: State;
  readonly side: Side;
  readonly stakes: Stakes;
  readonly weights: Weights;
  /** To its own side, of this fighter with so much Might. */
  worth(fighter: Standing, might?: number): number;
  /** To the attacker, of so many dice at the target. */
  gain(target: Standing, needs: number, dice: number): number;
  /** The same before the action die is rolled, when so many of its actions must go on moving. */
  prospect(target: Standing, needs: number, moving: number): number;
  /** The share of the target's own next attack that so many dice are expected to leave it. */
  leaves(attack: Attack, dice: number): number;
  /** Of closing with the target in a straight line and striking, or of shooting it from here. */
  charge(attacker: Standing, target: Standing): number;
  shot(attacker: Standing, target: Standing): number;
}

const knownOdds = new Map<number, Odds["outcomes"]>();
const MAX_KNOWN = 50_000;

/** Whatever a die needs beyond 2 to 6, a natural 1 misses and a natural 6 hits. */
function effective(needs: number): number {
  return Math.min(6, Math.max(2, needs));
}

function outcomesOf({ options }: State, targetMight: number, needs: number, dice: number): Odds["outcomes"] {
  const key = ((targetMight * 8 + needs) * 256 + dice) * 2 + Number(options.criticals);
  let outcomes = knownOdds.get(key);
  if (!outcomes) {
    if (knownOdds.size >= MAX_KNOWN) knownOdds.clear();
    outcomes = oddsOf({ needs, targetMight }, dice, options).outcomes;
    knownOdds.set(key, outcomes);
  }
  return outcomes;
}

/** Of a shooter's attacks, the share that a fighter gets to make if it must first close in. */
const MELEE_FIRE = 0.35;
const MAX_FIRE = 1.6;

/** How hard pressed each of the side's fighters is: 1 when the enemy has a shooter for each. */
function fireOn(state: State, side: Side): number {
  const guns = standing(state, opponent(side)).reduce(
    (sum, enemy) => sum + (enemy.profile.shoots ? 1 : MELEE_FIRE),
    0,
  );
  const each = guns / Math.max(1, standing(state, side).length);
  return Math.min(MAX_FIRE, each * each);
}

export function forecastFor(state: State, side: Side, weights: Weights): Forecast {
  const stakes = stakesFor(state, side);
  const { roundsLeft } = stakes;
  // In rounds: how long each side's fighters are still under attack.
  const exposure = perSide((each) => {
    const enemy = opponent(each);
    return roundsLeft + ready(state, enemy).length / Math.max(1, standing(state, enemy).length);
  });
  const attrition = perSide((each) => weights.attrition + weights.underFire * fireOn(state, each));
  const shrines = shrinesOf(state);
  const prices = new Map<string, { life: number; gains: number[]; prospects: number[] }>();

  function priceOf(fighter: Standing): NonNullable<ReturnType<typeof prices.get>> {
    let price = prices.get(fighter.id);
    if (!price) {
      const earns = roundsLeft > 0 && shrines.some((shrine) => reaches(state, fighter, shrine));
      price = {
        life: stakes.life(fighter) + (earns ? weights.earner * stakes.fate : 0),
        gains: [],
        prospects: [],
      };
      prices.set(fighter.id, price);
    }
    return price;
  }

  function worth(fighter: Standing, might = fighter.might): number {
    if (might === 0) return 0;
    const survives = might / (might + attrition[fighter.side] * exposure[fighter.side]);
    const strength = Math.sqrt(might) / (Math.sqrt(might) + weights.midStrength);
    const useful = fighter.profile.shoots ? 1 : weights.melee;
    const activations = roundsLeft + Number(!fighter.activated);
    return survives * (priceOf(fighter).life + weights.activation * useful * activations * strength);
  }

  function gain(target: Standing, needs: number, dice: number): number {
    if (dice < 1) return 0;
    return (priceOf(target).gains[dice * 8 + effective(needs)] ??= outcomesOf(
      state,
      target.might,
      effective(needs),
      dice,
    ).reduce((left, { might, chance }) => left - chance * worth(target, might), worth(target)));
  }

  function prospect(target: Standing, needs: number, moving: number): number {
    if (moving >= FACES.length) return 0;
    return (priceOf(target).prospects[moving * 8 + effective(needs)] ??=
      FACES.reduce((sum, face) => sum + gain(target, needs, face - moving), 0) / FACES.length);
  }

  function charge(attacker: Standing, target: Standing): number {
    const engaged = inContact(attacker, target);
    const moving = engaged
      ? 0
      : Math.ceil((gapBetween(attacker, target) * weights.detour) / speedOf(state, attacker));
    if (moving >= FACES.length) return 0;
    const beside = {
      ...attacker,
      at: { x: target.at.x + radiusOf(target) + radiusOf(attacker), y: target.at.y },
    };
    return prospect(target, rollNeeded(state, beside, target, engaged), moving);
  }

  const shot = (attacker: Standing, target: Standing): number =>
    prospect(target, rollNeeded(state, attacker, target, true), 0);
  const leaves = ({ targetMight, needs }: Attack, dice: number): number =>
    outcomesOf(state, targetMight, effective(needs), dice).reduce(
      (sum, { might, chance }) => sum + chance * Math.sqrt(might / targetMight),
      0,
    );
  return { state, side, stakes, weights, worth, gain, prospect, leaves, charge, shot };
}
