import { FACES } from "../../core/dice";
import { must } from "../../core/result";
import { opponent } from "../../core/side";
import { distance } from "../../geometry/point";
import { freshTurn, type Turn } from "../../rules/might/activation";
import { ready, standing, withFighter } from "../../rules/might/fighters";
import type { Standing, State } from "../../rules/might/state";
import { bestOf } from "../bot";
import { forecastFor, type Forecast } from "./forecast";
import { plannerFor, scoreOf, type Plan } from "./plans";
import { scorer, urgencies } from "./veteran";
import { WEIGHTS } from "./weights";

// The budget is in positions, not in time, so that a seed always gives the same game.
const CANDIDATES = 5;
const PLANS = 6;
const REPLIES = 6;
/** A plan that the scorer puts this far behind its favourite is not worth looking into. */
const HOPELESS = 0.5;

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
      distance(endOf(other, turn).at, endOf(plan, turn).at) > 1.5;
    if (listed.length < PLANS && scoreOf(plan) > floor && listed.every(differs)) listed.push(plan);
  }
  return listed;
}

/** The mean of something about the fighter's best plan, over every face of its action die. */
function overTheDie(forecast: Forecast, fighter: Standing, valueOf: (plan: Plan) => number): number {
  const planner = plannerFor(forecast, freshTurn(forecast.state, fighter, FACES.length), false);
  return FACES.reduce((sum, face) => sum + valueOf(must(planner(face)[0], "plan")), 0) / FACES.length;
}

/** Plays each shortlisted plan out, and lets the nearest enemies plan their real replies to it. */
function choose({ state, side, stakes }: Forecast, turn: Turn, plans: readonly Plan[]): Plan {
  const listed = shortlist(turn, plans);
  if (listed.length === 1) return must(listed[0], "plan");
  const enemy = opponent(side);
  const nearest = (each: Standing): number =>
    Math.min(...listed.map((plan) => distance(each.at, endOf(plan, turn).at))) + (each.activated ? 4 : 0);
  const repliers = (stakes.roundsLeft > 0 ? standing(state, enemy) : ready(state, enemy))
    .sort((one, other) => nearest(one) - nearest(other))
    .slice(0, REPLIES);

  function reply(plan: Plan): number {
    const next: State = withFighter(state, { ...endOf(plan, turn), defending: plan.defends });
    const forecast = forecastFor(next, enemy);
    return repliers.reduce(
      (sum, each) =>
        sum + (each.activated ? WEIGHTS.laterReply : WEIGHTS.reply) * overTheDie(forecast, each, scoreOf),
      0,
    );
  }
  return must(
    bestOf(listed, (plan) => plan.gain - (1 - WEIGHTS.look) * plan.danger - WEIGHTS.look * reply(plan)),
    "plan",
  );
}

/** Plans each of the most urgent fighters' activations before picking one. */
function next(forecast: Forecast): Standing {
  const urgent = urgencies(forecast)
    .sort((one, other) => other.attack + other.threat - one.attack - one.threat)
    .slice(0, CANDIDATES);
  const urgencyOf = ({ fighter, threat }: (typeof urgent)[number]): number =>
    threat + overTheDie(forecast, fighter, ({ harm }) => harm);
  return must(urgent.length === 1 ? urgent[0] : bestOf(urgent, urgencyOf), "ready fighter").fighter;
}

export const master = scorer({ thorough: true, next, choose });
