import { bestOf } from "../../base/core/bot";
import { FACES } from "../../base/core/dice";
import { must } from "../../base/core/result";
import { opponent } from "../../base/core/side";
import { distance } from "../../base/geometry/point";
import { freshTurn, type Turn } from "../rules/activation";
import { ready, standing, withFighter } from "../rules/fighters";
import type { Standing, State } from "../rules/state";
import { forecastFor, type Forecast } from "./forecast";
import { plannerFor, scoreOf, type Plan } from "./plans";
import type { Urgency } from "./reasons";
import { scorer, urgencies } from "./veteran";
import { MASTER_WEIGHTS } from "./weights";

// The budget is in positions, not in time, so that a seed always gives the same game.
const CANDIDATES = 4;
const PLANS = 6;
const REPLIES = 6;
const FOLLOWERS = 2;
/** A plan that the scorer puts this far behind its favourite is not worth looking into. */
const HOPELESS = 0.2;
/** How far it trusts the replies that it has planned out, against its estimate of them. */
const LOOK = 0.25;
/** The share of its friends' next attacks that it counts on. */
const SUPPORT = 0.15;

function endOf({ move, retreat }: Plan, { fighter }: Turn): Standing {
  return retreat ?? move?.turn.fighter ?? fighter;
}

/** The best few plans that really differ. */
function shortlist(turn: Turn, plans: readonly Plan[]): Plan[] {
  const floor = scoreOf(must(plans[0], "plan")) - HOPELESS;
  const listed: Plan[] = [];
  for (const plan of plans) {
    const differs = (other: Plan): boolean =>
      other.attack?.target !== plan.attack?.target ||
      distance(endOf(other, turn).at, endOf(plan, turn).at) > 1.2;
    if (listed.length < PLANS && scoreOf(plan) > floor && listed.every(differs)) listed.push(plan);
  }
  return listed;
}

/** The mean of something about the fighter's best plan, over every face of its action die. */
function overTheDie(forecast: Forecast, fighter: Standing, valueOf: (plan: Plan) => number): number {
  const planner = plannerFor(forecast, freshTurn(forecast.state, fighter, FACES.length), false);
  return (
    forecast
      .actionsOf(fighter)
      .reduce((sum, actions) => sum + valueOf(must(planner(actions)[0], "plan")), 0) / FACES.length
  );
}

/** Plays each shortlisted plan out: the nearest enemies plan their real replies to it, and friends their next moves. */
function choose(forecast: Forecast, turn: Turn, plans: readonly Plan[]): Plan {
  const { state, side, stakes, weights } = forecast;
  const listed = shortlist(turn, plans);
  if (listed.length === 1) return must(listed[0], "plan");
  const enemy = opponent(side);
  const away = (each: Standing): number =>
    Math.min(...listed.map((plan) => distance(each.at, endOf(plan, turn).at))) + (each.activated ? 4 : 0);
  const nearest = (fighters: readonly Standing[], count: number): Standing[] =>
    fighters.toSorted((one, other) => away(one) - away(other)).slice(0, count);
  const repliers = nearest(stakes.roundsLeft > 0 ? standing(state, enemy) : ready(state, enemy), REPLIES);
  const followers = nearest(ready(state, side), FOLLOWERS);

  const futures = listed.map((plan) => {
    const next: State = withFighter(state, { ...endOf(plan, turn), defending: plan.defends });
    const [theirs, ours] = [forecastFor(next, enemy, weights), forecastFor(next, side, weights)];
    return {
      plan,
      replies: repliers.map((each) => overTheDie(theirs, each, scoreOf)),
      // Only their attacks, which this fighter can spoil by standing in the way. Shared ground is in the plan's gain.
      support: followers.reduce((sum, each) => sum + overTheDie(ours, each, ({ harm }) => harm), 0),
    };
  });
  const least = repliers.map((_, index) => Math.min(...futures.map(({ replies }) => replies[index] ?? 0)));

  function valueOf({ plan, replies, support }: (typeof futures)[number]): number {
    const invited = repliers.reduce((sum, { id, activated }, index) => {
      const left = plan.attack?.target === id ? forecast.leaves(plan.attack, plan.dice) : 1;
      const share = activated ? weights.laterReply : weights.reply;
      return sum + share * left * ((replies[index] ?? 0) - (least[index] ?? 0));
    }, 0);
    return plan.gain + SUPPORT * support - (1 - LOOK) * plan.danger - LOOK * invited;
  }
  return must(bestOf(futures, valueOf), "plan").plan;
}

/** Plans each of the most urgent fighters' activations before picking one. */
function next(forecast: Forecast): Urgency {
  const urgent = urgencies(forecast)
    .sort((one, other) => other.attack + other.threat - one.attack - one.threat)
    .slice(0, CANDIDATES);
  const urgencyOf = ({ fighter, threat }: Urgency): number =>
    threat + overTheDie(forecast, fighter, ({ harm }) => harm);
  return must(urgent.length === 1 ? urgent[0] : bestOf(urgent, urgencyOf), "ready fighter");
}

export const master = scorer({ thorough: true, weights: MASTER_WEIGHTS, next, choose });
