import type { Computer, Decision } from "../../base/core/bot";
import { chanceOfPlan } from "../../base/core/plan";
import type { Verdict } from "../../base/review/analysis";
import type { Coach } from "../../base/review/coach";
import type { Coached } from "../../base/review/turns";
import { warningOf } from "../../base/review/verdict";
import { decide, type Request } from "./question";

/** What a game's think worker replies. */
export function answer<G extends Coached>(
  computer: Computer<G>,
  coach: Coach<G>,
  request: Request<G>,
): Decision<G> | Verdict<G> | null | number[] {
  if ("level" in request) return decide(computer, request);
  const { view, side } = request;
  return "command" in request
    ? warningOf(coach, view, side, [request.command])
    : request.plans.map((plan) => chanceOfPlan(coach.game, coach.judge, view, side, plan));
}
