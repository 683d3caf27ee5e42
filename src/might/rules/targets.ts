import { ok, refuse } from "../../base/core/result";
import { opponent, type Side } from "../../base/core/side";
import { within } from "../../base/geometry/point";
import type { Turn } from "./activation";
import { targetNumber } from "./attack-table";
import { CLASSES } from "./classes";
import { gapBetween, inContact, standing } from "./fighters";
import type { Verdict } from "./outcome";
import { hasCover, hiddenBy, isVisible } from "./sight";
import type { Attack, Modifier, Standing, State } from "./state";
import { STEALTHY_BEYOND } from "./traits";

/** Enemies no further than this beyond the closest are tied with it (M23). */
const TIED = 0.05;
export const CLOSE_SHOT = 6;

/** M27 to M31, and M36. */
const MODIFIER_VALUES: Readonly<Record<Modifier["name"], number>> = {
  charge: 1,
  fury: 1,
  "close-shot": 1,
  cover: -1,
  stealthy: -1,
  defending: -1,
  stalwart: -1,
};

export function modifierNamed(name: Modifier["name"]): Modifier {
  return { name, value: MODIFIER_VALUES[name] };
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
  const abilities = CLASSES[fighter.class];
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
  const { range } = state.options;
  if (!melee && range !== null && !within(distance, range))
    return refuse({ code: "out-of-range", target: target.id, distance, range });

  const modifiers = modifiersOf(state, fighter, target, activation.engaged.includes(target.id));
  const number = targetNumber(fighter.might, target.might);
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
  const abilities = CLASSES[fighter.class];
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
  return modified(targetNumber(fighter.might, target.might), modifiersOf(state, fighter, target, engaged));
}

function modified(number: number, modifiers: readonly Modifier[]): number {
  return modifiers.reduce((needs, { value }) => needs - value, number);
}

function modifiersOf(state: State, fighter: Standing, target: Standing, engaged: boolean): Modifier[] {
  const abilities = CLASSES[fighter.class];
  const melee = inContact(fighter, target);
  const charge = melee && abilities.charges === true && !engaged;
  const furious = { charge, melee, always: true }[state.options.fury];
  const names: Modifier["name"][] = [];
  if (charge) names.push("charge");
  if (abilities.fury && furious) names.push("fury");
  if (!melee && !abilities.ignoresCover) {
    if (hasCover(state, fighter, target)) names.push("cover");
    if (state.traits[target.side] === "stealthy" && !within(gapBetween(fighter, target), STEALTHY_BEYOND))
      names.push("stealthy");
  }
  if (!melee && abilities.closeShot && within(gapBetween(fighter, target), CLOSE_SHOT))
    names.push("close-shot");
  if (target.defending) names.push(...defences(state, target.side));
  return names.map(modifierNamed);
}

function defences({ traits }: State, side: Side): Modifier["name"][] {
  return traits[side] === "stalwart" ? ["defending", "stalwart"] : ["defending"];
}

/** What each die gets against a defending fighter of this side (M31, M36). */
export function defenceOf(state: State, side: Side): number {
  return defences(state, side).reduce((sum, name) => sum + MODIFIER_VALUES[name], 0);
}
