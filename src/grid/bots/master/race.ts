// The race for points, as it would go if nobody fought.
import { FACES } from "../../../base/core/dice";
import { opponent, type Side } from "../../../base/core/side";
import { indexOf } from "../../rules/map";
import type { Standing, State } from "../../rules/types";
import type { Chart } from "./chart";

/** The game turns that are followed one by one, this one first. */
export const TURNS = 5;
/** The moves of a figure that can't reach a post, or whose friends will fill them all. */
export const NEVER = TURNS + 1;

export interface Runner {
  readonly figure: Standing;
  readonly square: number;
  /** To the nearest free post, in moves and parts of a move. */
  readonly distance: number;
  /** To a post that no friend needs more. */
  moves: number;
  /** It may yet be activated in this game turn. */
  readonly due: boolean;
  /** The chance that it scores in each game turn. */
  readonly scores: number[];
}

export interface Race {
  /** Those nearest to scoring come first. */
  readonly runners: readonly Runner[];
  /** In this game turn. Null before the roll-off. */
  readonly activations: number | null;
  readonly holders: number;
  /** The points to expect from each game turn. */
  readonly income: readonly number[];
  /** The game turns that it needs to reach the target, counting this one, and the last in part. */
  readonly finish: number;
}

function activationsOf({ step }: State, side: Side): number | null {
  if (!("left" in step)) return null;
  return step.side === opponent(side) ? (step.reply ?? 0) : step.left;
}

/** How many of the first `wanted` activations it can expect, out of so many or else out of a roll. */
export function granted(activations: number | null, wanted: number): number {
  if (activations !== null) return Math.min(activations, wanted);
  const most = Math.min(wanted, FACES.length);
  const whole = Math.floor(most);
  return ((whole * (whole + 1)) / 2 + (FACES.length - whole) * most) / FACES.length;
}

function movesFor(steps: number, { speed }: Standing): number {
  return steps === 0 ? 0 : Math.min(NEVER, steps / speed);
}

/** Each takes the farthest post that costs it no more moves, to leave the near ones to those behind. */
function sharePosts(chart: Chart, runners: readonly Runner[], taken: number[]): void {
  for (const runner of runners) {
    if (runner.moves === 0) continue;
    let claimed = -1;
    runner.moves = NEVER;
    for (const { square, steps } of chart.postsFrom(runner.square)) {
      if (taken.includes(square)) continue;
      const moves = Math.ceil(movesFor(steps, runner.figure));
      if (moves > runner.moves) break;
      runner.moves = moves;
      claimed = square;
    }
    if (runner.moves < NEVER) taken.push(claimed);
  }
}

function incomeOf(runners: readonly Runner[], activations: number | null): number[] {
  const toGo = runners.map(({ moves }) => moves);
  const income: number[] = [];
  for (let turn = 0; turn < TURNS; turn++) {
    const rolled = turn === 0 ? activations : null;
    let [wanted, points] = [0, 0];
    for (let n = 0; n < runners.length; n++) {
      const runner = runners[n] as Runner;
      let left = toGo[n] as number;
      if (left > 0 && left < NEVER && (turn > 0 || runner.due)) {
        const before = granted(rolled, wanted);
        wanted += Math.min(1, left);
        toGo[n] = left -= granted(rolled, wanted) - before;
      }
      const scores = Math.max(0, Math.min(1, 1 - left));
      runner.scores.push(scores);
      points += scores;
    }
    income.push(points);
  }
  return income;
}

function finishOf(income: readonly number[], needed: number): number {
  let left = needed;
  for (let turn = 0; turn < TURNS; turn++) {
    const points = income[turn] as number;
    if (left <= points) return turn + (left > 0 ? left / points : 0);
    left -= points;
  }
  return TURNS + left / Math.max(0.5, income[TURNS - 1] as number);
}

/** `figures` are all that stand, of both sides. */
export function raceOf(state: State, chart: Chart, figures: readonly Standing[], side: Side): Race {
  const activations = activationsOf(state, side);
  const taken: number[] = [];
  for (const { at } of figures) {
    const square = indexOf(state.map, at);
    if (chart.postsFrom(square)[0]?.steps === 0) taken.push(square);
  }
  const runners: Runner[] = [];
  for (const figure of figures) {
    if (figure.side !== side) continue;
    const square = indexOf(state.map, figure.at);
    const post = chart.postsFrom(square).find((each) => each.steps === 0 || !taken.includes(each.square));
    const distance = post ? movesFor(post.steps, figure) : NEVER;
    const due = !figure.activated && activations !== 0;
    runners.push({ figure, square, distance, moves: Math.ceil(distance), due, scores: [] });
  }
  // Of those as many moves away, the one with fewest steps to spare has fewest posts to choose from.
  runners.sort((one, other) => one.moves - other.moves || other.distance - one.distance);
  sharePosts(chart, runners, taken);
  runners.sort((one, other) => one.moves - other.moves || other.figure.life - one.figure.life);
  const income = incomeOf(runners, activations);
  return {
    runners,
    activations,
    holders: runners.reduce((count, { moves }) => count + Number(moves === 0), 0),
    income,
    finish: finishOf(income, state.options.target - state.points[side]),
  };
}
