import { bestOf } from "../../base/core/bot";
import { opponent } from "../../base/core/side";
import { freshTurn } from "../rules/activation";
import { oddsOf } from "../rules/attack";
import { figureOf, isStanding, ready, standing, withFigure } from "../rules/figures";
import type { State } from "../rules/types";
import { plansFor, type Scored } from "./plans";
import type { Stakes } from "./stakes";
import { planner } from "./veteran";

/** The positions (a figure on a square) examined for one choice. The line in hand is always finished. */
const BUDGET = 9000;
const PLANS_A_FIGURE = 4;
/** The activations to expect of the enemy when the next roll-off is still to come. */
const USUAL_REPLY = 3;
/** How much the enemy's gains count: before this game turn is scored, and after. */
const REPLY_WEIGHT = { now: 0.8, next: 0.5 };
/** A gain put off counts for a little less, so that the surest is taken first. */
const PATIENCE = 0.95;

/** The board after a plan whose attack does its median damage. */
function imagine(state: State, { turn, move, attack }: Scored): State {
  const moved = withFigure(state, (move?.turn ?? turn).figure);
  if (!attack) return moved;
  let below = 0;
  const damage = oddsOf(attack).find(({ chance }) => (below += chance) >= 0.5)?.damage ?? 0;
  const target = figureOf(moved, attack.target);
  const life = target.life - damage;
  return withFigure(moved, { ...target, life, at: life > 0 ? target.at : null });
}

interface Line {
  readonly state: State;
  readonly gain: number;
  readonly positions: number;
}

/** Each figure in turn plays its best plan, until the activations are spent. */
function playOn(from: State, stakes: Stakes, order: readonly string[], activations: number): Line {
  let [state, gain, positions, left] = [from, 0, 0, activations];
  for (const id of order) {
    if (left === 0) break;
    const figure = figureOf(state, id);
    if (!isStanding(figure)) continue;
    const plans = plansFor(state, stakes, freshTurn(figure));
    positions += plans.length;
    const [best] = plans;
    if (!best || best.gain <= 0) continue;
    state = imagine(state, best);
    gain += best.gain;
    left--;
  }
  return { state, gain, positions };
}

function byGain(plans: readonly Scored[][], each: number): Scored[] {
  return plans.flatMap((own) => own.slice(0, each)).sort((one, other) => other.gain - one.gain);
}

/** Tries each promising plan, then the rest of its own player turn, then the enemy's. */
export const master = planner((state, stakes, plans, side) => {
  const { step } = state;
  if (step.kind !== "activate" && step.kind !== "act") return undefined;
  const orderOf = (lists: readonly Scored[][]): string[] =>
    byGain(lists, 1).map(({ turn }) => turn.figure.id);
  const plansOf = (figures: ReturnType<typeof ready>): Scored[][] =>
    figures.map((figure) => plansFor(state, stakes, freshTurn(figure)));
  const ours = orderOf(step.kind === "activate" ? plans : plansOf(ready(state, side)));
  const theirs = orderOf(plansOf(standing(state, opponent(side))));
  const left = step.kind === "activate" ? step.left - 1 : step.left;
  const weight = step.reply === null ? REPLY_WEIGHT.next : REPLY_WEIGHT.now;

  const tried: { plan: Scored; worth: number }[] = [];
  let positions = 0;
  for (const plan of byGain(plans, step.kind === "act" ? 2 * PLANS_A_FIGURE : PLANS_A_FIGURE)) {
    if (positions >= BUDGET || plan.gain <= 0) break;
    const others = ours.filter((id) => id !== plan.turn.figure.id);
    const rest = playOn(imagine(state, plan), stakes, others, left);
    const reply = playOn(rest.state, stakes, theirs, step.reply ?? USUAL_REPLY);
    positions += rest.positions + reply.positions;
    tried.push({ plan, worth: plan.gain + PATIENCE * rest.gain - weight * reply.gain });
  }
  return bestOf(tried, ({ worth }) => worth)?.plan;
});
