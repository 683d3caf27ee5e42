import { FACES } from "../../../base/core/dice";
import { opponent, perSide, type Side } from "../../../base/core/side";
import { actionsByFace } from "../../rules/activation";
import { fateForKill } from "../../rules/attack";
import { gapBetween, inContact, ready, standing } from "../../rules/fighters";
import { speedOf } from "../../rules/movement";
import { regenerated } from "../../rules/round";
import { reaches, shrinesOf } from "../../rules/shrines";
import type { Attack, Standing, State } from "../../rules/state";
import { rollNeeded } from "../../rules/targets";
import { outcomesUnder } from "./known-odds";
import { stakesFor, type Stakes } from "./stakes";
import type { Weights } from "./weights";

/** Prices fighters and attacks in one currency, expected VP. */
export interface Forecast {
  readonly state: State;
  readonly side: Side;
  readonly stakes: Stakes;
  readonly weights: Weights;
  /** For each face of its action die. */
  actionsOf(fighter: Standing): readonly number[];
  mostActions(fighter: Standing): number;
  /** To the attacker, of the Fate that killing the target would pay. */
  bounty(target: Standing, melee: boolean): number;
  /** To its own side, of this fighter with so much Might. */
  worth(fighter: Standing, might?: number): number;
  /** To the attacker, of so many dice at the target. */
  gain(target: Standing, needs: number, dice: number, melee: boolean): number;
  /** The same before the action die is rolled, when so many of its actions must go on moving. */
  prospect(attacker: Standing, target: Standing, needs: number, moving: number, melee: boolean): number;
  /** The share of the target's own next attack that so many dice are expected to leave it. */
  leaves(attack: Attack, dice: number): number;
  /** Of closing with the target in a straight line and striking. */
  charge(attacker: Standing, target: Standing): number;
}

/** Whatever a die needs beyond 2 to 6, a natural 1 misses and a natural 6 hits. */
function effective(needs: number): number {
  return Math.min(6, Math.max(2, needs));
}

interface Price {
  readonly life: number;
  /** The Might at which it has an even chance of living to the end. */
  readonly toll: number;
  /** Of killing it in melee. */
  readonly bounty: number;
  readonly gains: Map<number, number>;
  readonly prospects: Map<number, number>;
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
  const prices = new Map<string, Price>();
  const outcomesOf = outcomesUnder(state.options);
  const dice: (readonly number[])[] = [];

  function actionsOf(fighter: Standing): readonly number[] {
    return (dice[fighter.profile.extraActions * 2 + Number(fighter.side === side)] ??= actionsByFace(
      state,
      fighter,
    ));
  }

  function priceOf(fighter: Standing): Price {
    let price = prices.get(fighter.id);
    if (!price) {
      const earns = roundsLeft > 0 && shrines.some((shrine) => reaches(state, fighter, shrine));
      price = {
        life: stakes.life(fighter) + (earns ? weights.earner * stakes.fate : 0),
        toll: attrition[fighter.side] * exposure[fighter.side],
        bounty: bounty(fighter, true),
        gains: new Map(),
        prospects: new Map(),
      };
      prices.set(fighter.id, price);
    }
    return price;
  }

  function worthAt({ life, toll }: Price, fighter: Standing, left: number): number {
    // It must live until the Fate phase to regenerate, so it is given half the credit.
    const might = roundsLeft > 0 ? (left + regenerated(fighter, left)) / 2 : left;
    const survives = might / (might + toll);
    const strength = Math.sqrt(might) / (Math.sqrt(might) + weights.midStrength);
    const useful = fighter.profile.shoots ? 1 : weights.melee;
    const activations = roundsLeft + Number(!fighter.activated);
    return survives * (life + weights.activation * useful * activations * strength);
  }

  function worth(fighter: Standing, left = fighter.might): number {
    return left === 0 ? 0 : worthAt(priceOf(fighter), fighter, left);
  }

  function bounty(target: Standing, melee: boolean): number {
    return fateForKill(state, opponent(target.side), melee) * stakes.fate * weights.bounty;
  }

  function gain(target: Standing, needs: number, count: number, melee: boolean): number {
    if (count < 1) return 0;
    const price = priceOf(target);
    const paid = melee ? price.bounty : 0;
    const key = (count * 8 + effective(needs)) * 2 + Number(paid > 0);
    let value = price.gains.get(key);
    if (value === undefined) {
      value = worthAt(price, target, target.might);
      for (const { might, chance } of outcomesOf(target.might, effective(needs), count))
        value -= chance * (might > 0 ? worthAt(price, target, might) : -paid);
      price.gains.set(key, value);
    }
    return value;
  }

  function prospect(
    attacker: Standing,
    target: Standing,
    needs: number,
    moving: number,
    melee: boolean,
  ): number {
    const price = priceOf(target);
    const key =
      ((moving * 8 + effective(needs)) * 2 + Number(melee && price.bounty > 0)) * 4 +
      attacker.profile.extraActions;
    let value = price.prospects.get(key);
    if (value === undefined) {
      value = 0;
      for (const actions of actionsOf(attacker)) value += gain(target, needs, actions - moving, melee);
      value /= FACES.length;
      price.prospects.set(key, value);
    }
    return value;
  }

  function charge(attacker: Standing, target: Standing): number {
    const engaged = inContact(attacker, target);
    const moving = engaged
      ? 0
      : Math.ceil((gapBetween(attacker, target) * weights.detour) / speedOf(state, attacker));
    if (moving >= mostActions(attacker)) return 0;
    const needs = rollNeeded(state, attacker, target, engaged ? "engaged" : "closing");
    return prospect(attacker, target, needs, moving, true);
  }

  const mostActions = (fighter: Standing): number => actionsOf(fighter)[FACES.length - 1] ?? 0;
  const leaves = ({ targetMight, needs }: Attack, count: number): number =>
    outcomesOf(targetMight, effective(needs), count).reduce(
      (sum, { might, chance }) => sum + chance * Math.sqrt(might / targetMight),
      0,
    );
  return {
    state,
    side,
    stakes,
    weights,
    actionsOf,
    mostActions,
    bounty,
    worth,
    gain,
    prospect,
    leaves,
    charge,
  };
}
