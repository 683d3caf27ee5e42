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
function valueOf(name: CommonModifier, options: Options): number {
  switch (name) {
    case "charge":
      return options.chargeBonus;
    case "fury":
      return options.furyBonus;
    case "close-shot":
      return options.closeShotBonus;
    case "cover":
      return 0 - options.coverPenalty;
    case "defending":
      return 0 - options.defendPenalty;
    case "stealthy":
    case "stalwart":
      return -1;
  }
}

export function modifierNamed(name: CommonModifier, options: Options): Modifier {
  return { name, value: valueOf(name, options) };
}

/** How far the class can shoot; null is unlimited (M24, H1). */
export function rangeOf({ range }: Profile, options: Options): number | null {
  return range === null || options.range === null ? (range ?? options.range) : Math.min(range, options.range);
}

function mayAttackAgain({ fighter, activation }: Turn): boolean {
  return activation.attacked.length === 0 || fighter.profile.severalTargets;
}

function distanceTo(fighter: Standing, target: Standing): number {
  return Math.max(0, gapBetween(fighter, target));
}

function unattacked(state: State, { fighter, activation: { attacked } }: Turn): readonly Standing[] {
  const enemies = standing(state, opponent(fighter.side));
  return attacked.length === 0 ? enemies : enemies.filter((enemy) => !attacked.includes(enemy.id));
}

/** Looks outwards, so that it never looks beyond the answer. */
export function closestVisible(
  state: State,
  fighter: Standing,
  enemies: readonly Standing[],
): Standing | undefined {
  let hidden: readonly Standing[] = [];
  for (;;) {
    let closest: Standing | undefined;
    let least = Infinity;
    for (const enemy of enemies) {
      const gap = gapBetween(fighter, enemy);
      if (gap >= least || hidden.includes(enemy)) continue;
      closest = enemy;
      least = gap;
    }
    if (!closest || isVisible(state, fighter, closest)) return closest;
    hidden = [...hidden, closest];
  }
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
  if (!mayAttackAgain(turn)) return refuse({ code: "one-target", fighter: fighter.id });
  if (!abilities.shoots && !inContact(fighter, target))
    return refuse({ code: "cannot-shoot", fighter: fighter.id, distance: distanceTo(fighter, target) });
  if (!isVisible(state, fighter, target))
    return refuse({ code: "hidden", target: target.id, obstacles: hiddenBy(state, fighter, target) });
  if (!abilities.anyTarget) {
    const nearer = unattacked(state, turn).filter((enemy) => !isTiedWith(fighter, target, enemy));
    const closest = closestVisible(state, fighter, nearer);
    if (closest) return refuse({ code: "not-closest", target: target.id, closer: closest.id });
  }
  return planChosen(state, turn, target);
}

/** The rest of `planTarget`, for an enemy that the fighter is free to choose. */
function planChosen(state: State, { fighter, activation }: Turn, target: Standing): Verdict<Attack> {
  const distance = distanceTo(fighter, target);
  const melee = inContact(fighter, target);
  const range = rangeOf(fighter.profile, state.options);
  if (!melee && range !== null && !within(distance, range))
    return refuse({ code: "out-of-range", target: target.id, distance, range });

  const approach = !melee ? "shooting" : activation.engaged.includes(target.id) ? "engaged" : "closing";
  const modifiers = modifiersOf(state, fighter, target, approach);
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

/** Every attack that `planTarget` allows, closest target first. It looks at each enemy at most once. */
export function attacksOpen(state: State, turn: Turn): Attack[] {
  if (!mayAttackAgain(turn)) return [];
  const { fighter } = turn;
  const { shoots, anyTarget } = fighter.profile;
  const all = unattacked(state, turn);
  const enemies = shoots ? all : all.filter((enemy) => inContact(fighter, enemy));
  const closest = closestVisible(state, fighter, enemies);
  if (!closest) return [];
  const attacks: Attack[] = [];
  for (const enemy of enemies) {
    const chosen = anyTarget || isTiedWith(fighter, enemy, closest);
    // Any that is nearer has been found to be hidden.
    if (!chosen || gapBetween(fighter, enemy) < gapBetween(fighter, closest)) continue;
    if (enemy !== closest && !isVisible(state, fighter, enemy)) continue;
    const plan = planChosen(state, turn, enemy);
    if (plan.ok) attacks.push(plan.value);
  }
  return attacks.length < 2 ? attacks : attacks.sort((one, other) => one.distance - other.distance);
}

/** How an attack is made: a shot, or a strike at an enemy that the fighter began in contact with, or did not. */
export type Approach = "shooting" | "engaged" | "closing";

/** The roll that an attack would need, legal or not. A strike is judged as if the two were in contact. */
export function rollNeeded(state: State, fighter: Standing, target: Standing, approach: Approach): number {
  return modified(
    targetNumber(fighter.might, target.might, state.options),
    modifiersOf(state, fighter, target, approach),
  );
}

function modified(number: number, modifiers: readonly Modifier[]): number {
  return modifiers.reduce((needs, { value }) => needs - value, number);
}

function modifiersOf(state: State, fighter: Standing, target: Standing, approach: Approach): Modifier[] {
  const { options } = state;
  const abilities = fighter.profile;
  const melee = approach !== "shooting";
  const charge = approach === "closing" && abilities.charges;
  const furious = options.fury === "always" || (options.fury === "melee" ? melee : charge);
  const modifiers: Modifier[] = [];
  if (charge) modifiers.push(modifierNamed("charge", options));
  if (abilities.fury && furious) modifiers.push(modifierNamed("fury", options));
  if (!melee && !abilities.ignoresCover) {
    if (hasCover(state, fighter, target)) modifiers.push(modifierNamed("cover", options));
    if (state.traits[target.side] === "stealthy" && !within(gapBetween(fighter, target), STEALTHY_BEYOND))
      modifiers.push(modifierNamed("stealthy", options));
  }
  if (!melee && abilities.closeShot && within(gapBetween(fighter, target), options.closeShotRange))
    modifiers.push(modifierNamed("close-shot", options));
  if (target.defending)
    for (const name of defences(state, target.side)) modifiers.push(modifierNamed(name, options));
  if (target.profile.armour > 0) modifiers.push({ name: "armour", value: -target.profile.armour });
  return modifiers;
}

function defences({ traits }: State, side: Side): CommonModifier[] {
  return traits[side] === "stalwart" ? ["defending", "stalwart"] : ["defending"];
}

/** What each die gets against a defending fighter of this side (M31, M36). */
export function defenceOf(state: State, side: Side): number {
  return defences(state, side).reduce((sum, name) => sum + valueOf(name, state.options), 0);
}
