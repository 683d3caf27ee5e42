import { distance } from "../../../base/geometry/point";
import { actionsLeft, actionsRolled, planDefend, type Turn } from "../../rules/activation";
import { turnAfterAttack } from "../../rules/attack";
import type { Command } from "../../rules/command";
import { fighterOf, isStanding } from "../../rules/fighters";
import { actionsFor, planMove, speedOf, type Move } from "../../rules/movement";
import type { Attack, Standing } from "../../rules/state";
import { attacksOpen } from "../../rules/targets";
import { dangerTo } from "./danger";
import type { Forecast } from "./forecast";
import { groundValue } from "./ground";
import { movesNear, movesWorthTrying } from "./spots";

/** A whole activation: a move, an attack and a stance, each optional. */
export interface Plan {
  readonly move: Move | null;
  /** It attacks from where it stands, and moves afterwards. */
  readonly ducks: boolean;
  /** Where it will step back to after moving and attacking. */
  readonly retreat: Standing | null;
  readonly attack: Attack | null;
  readonly dice: number;
  readonly defends: boolean;
  /** The two parts of the score, in expected VP: what it achieves, and the reply that it invites. */
  readonly gain: number;
  readonly danger: number;
  /** The attack's share of the gain. */
  readonly harm: number;
}

export function scoreOf({ gain, danger }: Plan): number {
  return gain - danger;
}

export function withActions(turn: Turn, actions: number): Turn {
  const { die } = turn.activation;
  const raises = die.raises + actions - actionsRolled(turn.activation);
  return { ...turn, activation: { ...turn.activation, die: { ...die, raises } } };
}

export function commandsOf({ move, ducks, attack, dice, defends }: Plan): Command[] {
  const commands: Command[] = move && !ducks ? [{ kind: "move", path: move.path.slice(1) }] : [];
  // What follows an attack is planned afresh once its result is known.
  commands.push(
    attack ? { kind: "attack", target: attack.target, dice } : { kind: defends ? "defend" : "end" },
  );
  return commands;
}

/** The best plan for each place that the fighter might end in, given so many actions, best first. */
export type Planner = (actions: number) => Plan[];

/** Somewhere to end an activation, weighed before the number of actions is considered. */
interface Place {
  readonly move: Move | null;
  readonly end: Standing;
  readonly moving: number;
  /** Each with the attack that could follow it, for a class with several targets. */
  readonly attacks: readonly { readonly attack: Attack; readonly next: Attack | undefined }[];
  readonly ground: number;
  /** The danger there, without and with defending. */
  readonly open: number;
  readonly braced: number;
}

interface Retreat {
  readonly to: Place;
  readonly actions: number;
}

/** In actions. */
const LONGEST_RETREAT = 3;
/** The straight way back may be blocked, so it tries so many places. */
const RETREAT_TRIES = 3;

function safetyOf({ ground, open }: Place): number {
  return ground - open;
}

/** A plan must beat standing still by this much, or a fighter would fidget. */
const EFFORT = 0.004;

type Strike = Pick<Plan, "attack" | "dice" | "harm">;

const NO_STRIKE: Strike = { attack: null, dice: 0, harm: 0 };

function planOf(place: Place, { attack, dice, harm }: Strike, way: "stays" | "defends" | "ducks"): Plan {
  const defends = way === "defends";
  return {
    move: place.move,
    ducks: way === "ducks",
    retreat: null,
    attack,
    dice,
    defends,
    gain: place.ground + harm,
    danger: defends ? place.braced - EFFORT : place.open,
    harm,
  };
}

/** The places are weighed once, so that asking about fewer actions than the turn has is cheap. */
export function plannerFor(forecast: Forecast, turn: Turn, thorough: boolean): Planner {
  const { state } = forecast;
  const { fighter } = turn;
  const ground = groundValue(forecast, fighter);
  const danger = dangerTo(forecast, fighter);
  const most = actionsLeft(turn.activation);
  const mayDefend = planDefend(state, turn).ok;
  const gainOf = (attack: Attack, dice: number): number => {
    const target = fighterOf(state, attack.target);
    return isStanding(target) ? forecast.gain(target, attack.needs, dice, attack.melee) : 0;
  };

  function placeAfter(move: Move | null): Place {
    const there = move?.turn ?? turn;
    const moving = move?.actions ?? 0;
    const attacks = (moving < most ? attacksOpen(state, there) : []).map((attack) => ({
      attack,
      next: fighter.profile.severalTargets
        ? attacksOpen(state, turnAfterAttack(there, attack.target, 1))[0]
        : undefined,
    }));
    const open = danger(there.fighter);
    return {
      move,
      end: there.fighter,
      moving,
      attacks,
      ground: ground(there.fighter) - EFFORT * moving - (move ? EFFORT : 0),
      open,
      braced:
        mayDefend && moving < most && open > 0.02 ? danger({ ...there.fighter, defending: true }) : open,
    };
  }

  const places = [null, ...movesWorthTrying(forecast, turn, thorough)].map(placeAfter);
  const fromHere = state.options.moveAfterAttack ? (places[0]?.attacks ?? []) : [];

  const attacked = turnAfterAttack(turn, "", 0);
  const stride = speedOf(state, fighter);
  const retreats = new Map<Place, readonly Retreat[]>();

  /** The best place within each number of actions of a place from which it attacks, where that is any better. */
  function retreatsFrom(place: Place, { turn: arrived }: Move): readonly Retreat[] {
    const known = retreats.get(place);
    if (known) return known;
    const there = turnAfterAttack(arrived, "", 0);
    const found: Retreat[] = [];
    for (let actions = 1; actions < most - place.moving && actions <= LONGEST_RETREAT; actions++) {
      const toBeat = safetyOf(found.at(-1)?.to ?? place) + 0.05;
      const to = places
        .filter(
          (other) => safetyOf(other) > toBeat && distance(other.end.at, place.end.at) <= stride * actions,
        )
        .sort((one, other) => safetyOf(other) - safetyOf(one))
        .slice(0, RETREAT_TRIES)
        .find(({ end }) => {
          const step = planMove(state, there, [end.at]);
          return step.ok && step.value.actions <= actions;
        });
      if (to) found.push({ to, actions });
    }
    retreats.set(place, found);
    return found;
  }

  /** The best use of so many dice. */
  function strike(attacks: Place["attacks"], dice: number): Strike {
    let best = NO_STRIKE;
    for (const { attack, next } of attacks) {
      for (let first = dice; first >= (next ? 1 : Math.max(1, dice)); first--) {
        const harm = gainOf(attack, first) + (next ? gainOf(next, dice - first) : 0);
        if (harm > best.harm) best = { attack, dice: first, harm };
      }
    }
    return best;
  }

  function planFor(place: Place, actions: number): Plan {
    const { move, attacks } = place;
    const spare = actions - place.moving;
    let best = planOf(place, strike(attacks, spare), "stays");
    const consider = (plan: Plan): void => {
      const weighed = thorough ? afterTheBlow(plan, place) : plan;
      if (scoreOf(weighed) > scoreOf(best)) best = weighed;
    };
    if (thorough) best = afterTheBlow(best, place);
    if (mayDefend && spare > 0) consider(planOf(place, strike(attacks, spare - 1), "defends"));
    // An attack forfeits any inches paid for, so a move after it is priced afresh.
    const before = move && fromHere.length > 0 ? actions - actionsFor(state, attacked, move.inches) : 0;
    const first = strike(fromHere, before);
    if (first.attack) consider(planOf(place, first, "ducks"));
    if (!thorough || !move || !state.options.moveAfterAttack || attacks.length === 0 || spare < 2)
      return best;
    for (const { to, actions: leaving } of retreatsFrom(place, move)) {
      const parting = strike(attacks, spare - leaving);
      if (parting.attack) consider({ ...planOf(to, parting, "stays"), move, retreat: to.end });
    }
    return best;
  }

  /** A target that is about to be wounded or killed is less to be feared. */
  function afterTheBlow(plan: Plan, { end }: Place): Plan {
    const { attack, dice, retreat, defends } = plan;
    if (!attack || plan.danger < 0.05) return plan;
    const blow = { target: attack.target, leaves: forecast.leaves(attack, dice) };
    return { ...plan, danger: danger({ ...(retreat ?? end), defending: defends }, blow) };
  }

  const planner: Planner = (actions) =>
    places
      .filter(({ moving }) => moving <= actions)
      .map((place) => planFor(place, actions))
      .sort((one, other) => scoreOf(other) - scoreOf(one));

  // Half an inch can change the closest enemy or the cover, so the best places are worth a closer look.
  if (thorough) {
    const promising = [most, most - 1].flatMap((actions) => planner(actions).slice(0, 3));
    const ends = new Set(promising.map(({ move }) => (move?.turn ?? turn).fighter.at));
    places.push(...movesNear(forecast, turn, [...ends]).map(placeAfter));
    retreats.clear();
  }
  return planner;
}
