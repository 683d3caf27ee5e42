// The race for points, as it would go if nobody fought.
import { FACES } from "../../../base/core/dice";
import { opponent, type Side } from "../../../base/core/side";
import { indexOf, MAX_SIZE } from "../../rules/map";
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
  /** The free posts that one move would reach, round the figures in its way. */
  readonly posts: readonly number[];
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
function sharePosts(chart: Chart, runners: readonly Runner[], taken: Uint8Array): void {
  for (const runner of runners) {
    if (runner.moves === 0) continue;
    let claimed = runner.posts.findLast((square) => taken[square] === 0);
    runner.moves = claimed === undefined ? NEVER : 1;
    for (const { square, steps } of claimed === undefined ? chart.postsFrom(runner.square) : []) {
      if (taken[square] === 1) continue;
      const moves = Math.max(2, Math.ceil(movesFor(steps, runner.figure)));
      if (moves > runner.moves) break;
      runner.moves = moves;
      claimed = square;
    }
    if (claimed !== undefined && runner.moves < NEVER) taken[claimed] = 1;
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

/** Kept, to spare making one for each position. */
const blocked = new Uint8Array(MAX_SIZE * MAX_SIZE);

/** `figures` are all that stand, of both sides. */
export function raceOf(state: State, chart: Chart, figures: readonly Standing[], side: Side): Race {
  const activations = activationsOf(state, side);
  // A friend who isn't scoring can be moved out of the way first.
  blocked.fill(0, 0, chart.squares.length);
  for (const figure of figures) {
    const square = indexOf(state.map, figure.at);
    if (figure.side !== side || chart.postsFrom(square)[0]?.steps === 0) blocked[square] = 1;
  }
  const runners: Runner[] = [];
  for (const figure of figures) {
    if (figure.side !== side) continue;
    const square = indexOf(state.map, figure.at);
    const post = chart.postsFrom(square).find((each) => each.steps === 0 || blocked[each.square] === 0);
    const distance = post ? movesFor(post.steps, figure) : NEVER;
    const posts = distance <= 1 ? chart.postsInReach(square, figure.speed, blocked) : [];
    const moves = distance === 0 ? 0 : posts.length > 0 ? 1 : Math.max(2, Math.ceil(distance));
    const due = !figure.activated && activations !== 0;
    runners.push({ figure, square, distance, moves, posts, due, scores: [] });
  }
  // Of those as many moves away, the one with least choice chooses first.
  runners.sort(
    (one, other) =>
      one.moves - other.moves || one.posts.length - other.posts.length || other.distance - one.distance,
  );
  sharePosts(chart, runners, blocked);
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

/** Roughly the chance that the rivals could take every post in a runner's reach before it came. */
export function contestFor({ moves, posts }: Runner, rivals: readonly Runner[]): number {
  if (moves !== 1) return 0;
  let chance = 1;
  for (const post of posts) {
    let takers = 0;
    for (const rival of rivals) if (rival.moves === 1 && rival.posts.includes(post)) takers++;
    chance *= takers === 0 ? 0 : takers / (takers + 0.5);
  }
  return chance;
}
