// Weighs the scorer's plans for one turn by the positions that they lead to, over the exact odds of their dice.
import { FACES } from "../../../base/core/dice";
import { blend, meanOf, type Outlook } from "../../../base/core/judge";
import { must } from "../../../base/core/result";
import { distance, type Point } from "../../../base/geometry/point";
import { freshTurn, withTurn, type Turn } from "../../rules/activation";
import { landBlow, turnAfterAttack } from "../../rules/attack";
import type { Attack, Standing, State } from "../../rules/state";
import { attacksOpen } from "../../rules/targets";
import type { Forecast } from "../scorer/forecast";
import { outcomesUnder } from "../scorer/known-odds";
import { plannerFor, scoreOf, type Plan } from "../scorer/plans";
import { SCORER_SHARE, worthOf, type Glance } from "./glance";

export interface Prospect {
  readonly plan: Plan;
  readonly outlook: Outlook;
  readonly worth: number;
}

/** The budget for one list of plans, in positions rather than time, so that a seed always gives the same game. */
export interface Breadth {
  /** Each costs about one position: what a blow is worth is judged once, wherever the fighter ends. */
  readonly rough: number;
  /** Each costs a position for every Might that its target could be left with. */
  readonly exact: number;
}

/** Best first. The plans are the scorer's for so many actions, in its order. */
export type Appraiser = (plans: readonly Plan[], actions: number, breadth: Breadth) => Prospect[];

/** Places nearer together than this are much the same. */
const APART = 0.3;

export function endOf({ move, retreat, defends }: Plan, { fighter }: Turn): Standing {
  return { ...(retreat ?? move?.turn.fighter ?? fighter), defending: defends };
}

/** The scorer's favourites, further apart as they get worse, so that the list still has a plan of every kind. */
function shortlist(plans: readonly Plan[], turn: Turn, count: number): Plan[] {
  const listed: { plan: Plan; at: Point }[] = [];
  for (const plan of plans) {
    if (listed.length === count) break;
    const { at } = endOf(plan, turn);
    const room = APART * (1 + (3 * listed.length) / count);
    const differs = (other: (typeof listed)[number]): boolean =>
      other.plan.attack?.target !== plan.attack?.target || distance(other.at, at) > room;
    if (!plan.move || listed.every(differs)) listed.push({ plan, at });
  }
  return listed.map(({ plan }) => plan);
}

export function appraiserFor(glance: Glance, state: State, turn: Turn): Appraiser {
  const outcomesOf = outcomesUnder(state.options);
  const seen = new Map<Point, Map<string, Outlook>>();
  /** Where the fighter stood when each target was first weighed. */
  const firstEnds = new Map<string, Standing>();

  function after(end: Standing, attack: Attack | null, might = 0): Outlook {
    const wounds = attack !== null && might < attack.targetMight;
    const key = `${end.defending ? "d" : ""}${wounds ? `${attack.target} ${might}` : ""}`;
    let there = seen.get(end.at);
    if (!there) seen.set(end.at, (there = new Map<string, Outlook>()));
    let outlook = there.get(key);
    if (!outlook) {
      const moved = withTurn(state, { ...turn, fighter: end });
      there.set(key, (outlook = glance(wounds ? landBlow(moved, attack, might).state : moved)));
    }
    return outlook;
  }

  /** The plan's attack, and the one that a class with several targets would make with the actions left. */
  function strikesOf(
    { move, ducks, retreat, attack, dice, defends }: Plan,
    actions: number,
  ): [Attack, number][] {
    if (!attack) return [];
    const left = ducks || retreat ? 0 : actions - (move?.actions ?? 0) - dice - Number(defends);
    const [next] =
      left > 0 ? attacksOpen(state, turnAfterAttack(move?.turn ?? turn, attack.target, dice)) : [];
    return next
      ? [
          [attack, dice],
          [next, left],
        ]
      : [[attack, dice]];
  }

  function weigh(plan: Plan, actions: number, exactly: boolean): Prospect {
    const end = endOf(plan, turn);
    const parts: [number, Outlook][] = [[1, after(end, null)]];
    for (const [attack, dice] of strikesOf(plan, actions)) {
      if (!firstEnds.has(attack.target)) firstEnds.set(attack.target, end);
      const from = exactly ? end : must(firstEnds.get(attack.target), "place");
      parts.push([-1, after(from, null)]);
      for (const { might, chance } of outcomesOf(
        attack.targetMight,
        Math.min(6, Math.max(2, attack.needs)),
        dice,
      ))
        parts.push([chance, after(from, attack, might)]);
    }
    const outlook = blend(parts);
    return { plan, outlook, worth: worthOf(outlook) + SCORER_SHARE * scoreOf(plan) };
  }

  const bestFirst = (prospects: Prospect[]): Prospect[] =>
    prospects.sort((one, other) => other.worth - one.worth);
  return (plans, actions, { rough, exact }) => {
    const all = bestFirst(shortlist(plans, turn, rough).map((plan) => weigh(plan, actions, false)));
    return [
      ...bestFirst(all.slice(0, exact).map(({ plan }) => weigh(plan, actions, true))),
      ...all.slice(exact),
    ];
  };
}

/** Of activating this fighter now, over every face of its die. */
export function activationOf(
  forecast: Forecast,
  glance: Glance,
  fighter: Standing,
  breadth: Breadth,
): Outlook {
  const turn = freshTurn(forecast.state, fighter, FACES.length);
  const planner = plannerFor(forecast, turn, false);
  const appraise = appraiserFor(glance, forecast.state, turn);
  return meanOf(
    forecast
      .actionsOf(fighter)
      .map((actions) => must(appraise(planner(actions), actions, breadth)[0], "plan").outlook),
  );
}
