import { once } from "es-toolkit";
import { FACES } from "../../base/core/dice";
import { opponent } from "../../base/core/side";
import { within, type Point } from "../../base/geometry/point";
import { actionsLeft, freshTurn, type Turn } from "./activation";
import { CONTACT, gapBetween, standing } from "./fighters";
import { firingSteps } from "./firing-step";
import { inchesFor } from "./movement";
import { routerFor, type Route, type Router } from "./route";
import type { Attack, Standing, State } from "./state";
import { attacksOpen, planTarget, rangeOf } from "./targets";

interface Reach {
  readonly target: string;
  readonly actions: number;
}

export interface Threat {
  /** The turn that it would have on the best action die, with no Fate. */
  readonly turn: Turn;
  /** How far it could then move and still attack. */
  readonly inches: number;
  /** Open to it from where it stands. */
  readonly attacks: readonly Attack[];
  /** Whom it could move into contact with and strike, and the actions that would take. Fewest first. */
  readonly reaches: readonly Reach[];
  /** The same for those beyond its range, whom it could move and then shoot. */
  readonly shots: readonly Reach[];
}

function inchesToStrike(state: State, turn: Turn): number {
  return inchesFor(state, turn, actionsLeft(turn.activation) - 1);
}

/** The cheapest way into contact, if it leaves an action to strike with. */
function wayToStrike(state: State, turn: Turn, router: () => Router, enemy: Standing): Route | null {
  // This only spares the search for a way that is too long even as the crow flies.
  if (!within(gapBetween(turn.fighter, enemy) - CONTACT, inchesToStrike(state, turn))) return null;
  const route = router().toContact(enemy);
  return route?.contact === enemy.id && actionsLeft(route.move.turn.activation) > 0 ? route : null;
}

function shotsOnceInRange(state: State, turn: Turn, router: () => Router): Reach[] {
  const { fighter, activation } = turn;
  const range = rangeOf(fighter.profile, state.options);
  if (!fighter.profile.shoots || range === null) return [];
  const stepToShoot = firingSteps(state, turn, router);
  return standing(state, opponent(fighter.side)).flatMap((enemy) => {
    const beyond = gapBetween(fighter, enemy) - range;
    if (within(beyond, 0) || !within(beyond, inchesToStrike(state, turn))) return [];
    const move = stepToShoot(enemy, actionsLeft(activation) - 1);
    return move ? [{ target: enemy.id, actions: move.actions + 1 }] : [];
  });
}

function fewestFirst(reaches: Reach[]): Reach[] {
  return reaches.sort((one, other) => one.actions - other.actions);
}

/** What a fighter could do at its next activation, if nobody else moved. */
export function threatOf(state: State, fighter: Standing): Threat {
  const turn = freshTurn(state, fighter, FACES.length);
  const router = once(() => routerFor(state, turn));
  const reaches = standing(state, opponent(fighter.side)).flatMap((enemy) => {
    const route = wayToStrike(state, turn, router, enemy);
    return route ? [{ target: enemy.id, actions: route.move.actions + 1 }] : [];
  });
  return {
    turn,
    inches: inchesToStrike(state, turn),
    attacks: attacksOpen(state, turn),
    reaches: fewestFirst(reaches),
    shots: fewestFirst(shotsOnceInRange(state, turn, router)),
  };
}

/** An attack that an enemy could make at its next activation. */
export interface Danger {
  readonly attack: Attack;
  /** From where the attacker stands to where it would attack from. */
  readonly path: readonly Point[];
  /** The fewest that it would need, the attack's own included. */
  readonly actions: number;
  /** That its action die gives it so many. */
  readonly chance: number;
}

function chanceOfActions(state: State, fighter: Standing, actions: number): number {
  const enough = FACES.filter((face) => actionsLeft(freshTurn(state, fighter, face).activation) >= actions);
  return enough.length / FACES.length;
}

/** Each enemy's threat to each of these friends: from where it stands if it can, or else by its cheapest move. */
export function dangersTo(state: State, friends: readonly Standing[]): Danger[] {
  return standing(state).flatMap((enemy) => {
    const turn = freshTurn(state, enemy, FACES.length);
    const router = once(() => routerFor(state, turn));
    const stepToShoot = firingSteps(state, turn, router);
    const danger = (attack: Attack, path: readonly Point[], actions: number): Danger[] => [
      { attack, path, actions, chance: chanceOfActions(state, enemy, actions) },
    ];
    return friends.flatMap((friend): Danger[] => {
      if (friend.side === enemy.side) return [];
      const now = planTarget(state, turn, friend);
      if (now.ok) return danger(now.value, [enemy.at], 1);
      const strike = wayToStrike(state, turn, router, friend)?.move;
      const most = (strike?.actions ?? actionsLeft(turn.activation)) - 1;
      const move = (enemy.profile.shoots ? stepToShoot(friend, most) : null) ?? strike;
      const then = move && planTarget(state, move.turn, friend);
      return move && then?.ok ? danger(then.value, move.path, move.actions + 1) : [];
    });
  });
}
