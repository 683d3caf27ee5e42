import { ok, refuse } from "../../base/core/result";
import { opponent, type Side } from "../../base/core/side";
import { within } from "../../base/geometry/point";
import type { Turn } from "./activation";
import { targetNumber } from "./attack-table";
import type { Profile } from "./classes";
import { gapBetween, inContact, standing } from "./fighters";
import type { Options } from "./options";
import type { Verdict } from "./outcome";
import { hasCover, hiddenBy, isVisible } from "./sight";
import type { Attack, Modifier, Standing, State } from "./state";
import { STEALTHY_BEYOND } from "./traits";

/** Enemies no further than this beyond the closest are tied with it (M23). */
const TIED = 0.05;

/** Those whose value is the same against any target. */
export type CommonModifier = Exclude<Modifier["name"], "armour">;

/** M27 to M31, M36 and H4. A penalty is taken from 0, so that none is −0. */
const MODIFIER_VALUES: Readonly<Record<CommonModifier, (options: Options) => number>> = {
  charge: ({ chargeBonus }) => chargeBonus,
  fury: ({ furyBonus }) => furyBonus,
  "close-shot": ({ closeShotBonus }) => closeShotBonus,
  cover: ({ coverPenalty }) => 0 - coverPenalty,
  stealthy: () => -1,
  defending: ({ defendPenalty }) => 0 - defendPenalty,
  stalwart: () => -1,
};

export function modifierNamed(name: CommonModifier, options: Options): Modifier {
  return { name, value: MODIFIER_VALUES[name](options) };
}

/** How far the class can shoot; null is unlimited (M24, H1). */
export function rangeOf({ range }: Profile, options: Options): number | null {
  return range === null || options.range === null ? (range ?? options.range) : Math.min(range, options.range);
}

function unattacked(state: State, { fighter, activation }: Turn): Standing[] {
  return standing(state, opponent(fighter.side)).filter((enemy) => !activation.attacked.includes(enemy.id));
}

function closestVisible(state: State, fighter: Standing, enemies: readonly Standing[]): Standing | undefined {
  let closest: Standing | undefined;
  let least = Infinity;
  for (const enemy of enemies) {
    const gap = gapBetween(fighter, enemy);
    if (gap >= least || !isVisible(state, fighter, enemy)) continue;
    closest = enemy;
    least = gap;
  }
  return closest;
}

function isTiedWith(fighter: Standing, enemy: Standing, closest: Standing): boolean {
  return within(gapBetween(fighter, enemy), gapBetween(fighter, closest) + TIED);
}

/** The attack that the fighter could make on this target, if it has an action to spend (M23 to M31). */
export function planTarget(state: State, turn: Turn, target: Standing): Verdict<Attack> {
  const { fighter, activation } = turn;
  const abilities = fighter.profile;
  if (target.side === fighter.side) return refuse({ code: "not-an-enemy", fighter: target.id });
  if (activation.attacked.includes(target.id)) return refuse({ code: "already-attacked", target: target.id });
  if (activation.attacked.length > 0 && !abilities.severalTargets)
    return refuse({ code: "one-target", fighter: fighter.id });

  const distance = Math.max(0, gapBetween(fighter, target));
  const melee = inContact(fighter, target);
  if (!melee && !abilities.shoots) return refuse({ code: "cannot-shoot", fighter: fighter.id, distance });
  if (!isVisible(state, fighter, target))
    return refuse({ code: "hidden", target: target.id, obstacles: hiddenBy(state, fighter, target) });
  if (!abilities.anyTarget) {
    const nearer = unattacked(state, turn).filter((enemy) => !isTiedWith(fighter, target, enemy));
    const closest = closestVisible(state, fighter, nearer);
    if (closest) return refuse({ code: "not-closest", target: target.id, closer: closest.id });
  }
  const range = rangeOf(fighter.profile, state.options);
  if (!melee && range !== null && !within(distance, range))
    return refuse({ code: "out-of-range", target: target.id, distance, range });

  const modifiers = modifiersOf(state, fighter, target, activation.engaged.includes(target.id));
  const number = targetNumber(fighter.might, target.might, state.options);
  return ok({
    attacker: fighter.id,
    target: target.id,
    melee,
    distance,
    attackerMight: fighter.might,
    targetMight: target.might,
    targetNumber: number,
    modifiers,
    needs: modified(number, modifiers),
  });
}

/** Every attack that `planTarget` allows, closest target first. */
export function attacksOpen(state: State, turn: Turn): Attack[] {
  const { fighter } = turn;
  const abilities = fighter.profile;
  let enemies = unattacked(state, turn);
  // These two only spare `planTarget` the enemies that it would refuse.
  if (!abilities.shoots) {
    enemies = enemies.filter((enemy) => inContact(fighter, enemy));
  } else if (!abilities.anyTarget) {
    const closest = closestVisible(state, fighter, enemies);
    enemies = closest ? enemies.filter((enemy) => isTiedWith(fighter, enemy, closest)) : [];
  }
  return enemies
    .map((enemy) => planTarget(state, turn, enemy))
    .flatMap((plan) => (plan.ok ? [plan.value] : []))
    .sort((one, other) => one.distance - other.distance);
}

/** The roll that an attack would need, legal or not. `engaged` says that the two began in contact. */
export function rollNeeded(state: State, fighter: Standing, target: Standing, engaged: boolean): number {
  return modified(
    targetNumber(fighter.might, target.might, state.options),
    modifiersOf(state, fighter, target, engaged),
  );
}

function modified(number: number, modifiers: readonly Modifier[]): number {
  return modifiers.reduce((needs, { value }) => needs - value, number);
}

function modifiersOf(state: State, fighter: Standing, target: Standing, engaged: boolean): Modifier[] {
  const abilities = fighter.profile;
  const melee = inContact(fighter, target);
  const charge = melee && abilities.charges === true && !engaged;
  const furious = { charge, melee, always: true }[state.options.fury];
  const names: CommonModifier[] = [];
  if (charge) names.push("charge");
  if (abilities.fury && furious) names.push("fury");
  if (!melee && !abilities.ignoresCover) {
    if (hasCover(state, fighter, target)) names.push("cover");
    if (state.traits[target.side] === "stealthy" && !within(gapBetween(fighter, target), STEALTHY_BEYOND))
      names.push("stealthy");
  }
  if (!melee && abilities.closeShot && within(gapBetween(fighter, target), state.options.closeShotRange))
    names.push("close-shot");
  if (target.defending) names.push(...defences(state, target.side));
  const modifiers = names.map((name) => modifierNamed(name, state.options));
  const { armour } = target.profile;
  return armour > 0 ? [...modifiers, { name: "armour", value: -armour }] : modifiers;
}

function defences({ traits }: State, side: Side): CommonModifier[] {
  return traits[side] === "stalwart" ? ["defending", "stalwart"] : ["defending"];
}

/** What each die gets against a defending fighter of this side (M31, M36). */
export function defenceOf(state: State, side: Side): number {
  return defences(state, side).reduce((sum, name) => sum + MODIFIER_VALUES[name](state.options), 0);
}
