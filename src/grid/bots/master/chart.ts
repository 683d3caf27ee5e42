import { canEnter, indexOf, squaresOf, stepsAway, stepsFrom, type GridMap } from "../../rules/map";
import { sightingOf } from "../../rules/sight";
import { squaresBetween, type Square } from "../../rules/square";
import { earnsPoint } from "../../rules/turns";
import type { Standing, State } from "../../rules/types";

/** How good a shot is. Each takes two bits. */
export const [NO_SHOT, OBSCURED, CLEAR] = [0, 1, 2];

/** Where each shot lies among the bits: from where it stands, and from anywhere in its reach. */
export const FROM = { here: 0, anywhere: 2 };

export interface Post {
  readonly square: number;
  readonly steps: number;
}

/** What the engine says of a map with no figures on it. Squares go by `indexOf`, and a post is one that scores. */
export interface Chart {
  readonly squares: readonly Square[];
  /** Nearest first. */
  postsFrom(square: number): readonly Post[];
  /** The posts within so many steps, by ways that pass over no `blocked` square. Nearest first. */
  postsInReach(square: number, speed: number, blocked: Uint8Array): number[];
  /** Whatever the range. */
  shotBetween(figure: Standing, from: number, to: number): number;
  /** The best shots that the figure would have at each square in one activation. */
  shotsOf(figure: Standing): (target: number) => number;
}

/** Marks an entry that has been worked out, since most never are. */
const KNOWN = 128;

function draw(state: State): Chart {
  const { map } = state;
  const bare: State = { ...state, figures: [] };
  const squares = squaresOf(map);
  const squareAt = (index: number): Square => squares[index] as Square;
  const isPost = squares.map((square) => canEnter(map, square) && earnsPoint(state, square));
  const walks: number[][] = [];
  const walkFrom = (square: number): number[] => (walks[square] ??= stepsAway(map, [squareAt(square)]));
  const posts: Post[][] = [];
  const sights = new Uint8Array(squares.length * squares.length);
  const shooters = new Map<number, (target: number) => number>();

  function shotBetween(figure: Standing, from: number, to: number): number {
    const at = from * squares.length + to;
    if (sights[at] === 0) {
      const { sight } = sightingOf(bare, { ...figure, at: squareAt(from) }, { ...figure, at: squareAt(to) });
      sights[at] = KNOWN | (sight === "hidden" ? NO_SHOT : sight === "obscured" ? OBSCURED : CLEAR);
    }
    return (sights[at] as number) & 3;
  }

  function shooterFor(figure: Standing, here: number): (target: number) => number {
    const reach = walkFrom(here).flatMap((steps, square) => (steps <= figure.speed ? [square] : []));
    const shots = new Uint8Array(squares.length);
    const workOut = (target: number): number => {
      let [still, anywhere] = [NO_SHOT, NO_SHOT];
      for (const from of reach) {
        const matters = from === here || anywhere < CLEAR;
        if (!matters || from === target || squaresBetween(squareAt(from), squareAt(target)) > figure.range)
          continue;
        const shot = shotBetween(figure, from, target);
        if (from === here) still = shot;
        anywhere = Math.max(anywhere, shot);
      }
      return KNOWN | (still << FROM.here) | (anywhere << FROM.anywhere);
    };
    return (target) => (shots[target] ||= workOut(target));
  }

  const neighbours = squares.map((square) => stepsFrom(map, square).map((next) => indexOf(map, next)));
  const visits = new Float64Array(squares.length);
  let walk = 0;

  function postsInReach(start: number, speed: number, blocked: Uint8Array): number[] {
    const [queue, found]: [number[], number[]] = [[start], []];
    visits[start] = ++walk;
    for (let steps = 0, at = 0; steps < speed && at < queue.length; steps++)
      for (const end = queue.length; at < end; at++)
        for (const next of neighbours[queue[at] as number] as number[]) {
          if (visits[next] === walk || blocked[next] === 1) continue;
          visits[next] = walk;
          queue.push(next);
          if (isPost[next]) found.push(next);
        }
    return found;
  }

  return {
    squares,
    postsInReach,
    shotBetween,
    postsFrom: (from) =>
      (posts[from] ??= walkFrom(from)
        .flatMap((steps, square) => (isPost[square] && steps < Infinity ? [{ square, steps }] : []))
        .sort((one, other) => one.steps - other.steps)),
    shotsOf(figure) {
      const here = indexOf(map, figure.at);
      const [speed, range] = [Math.min(figure.speed, squares.length), Math.min(figure.range, map.size)];
      const key = (speed * (map.size + 1) + range) * squares.length + here;
      let shooter = shooters.get(key);
      if (!shooter) shooters.set(key, (shooter = shooterFor(figure, here)));
      return shooter;
    },
  };
}

const charts = new WeakMap<GridMap, Chart>();

export function chartFor(state: State): Chart {
  let chart = charts.get(state.map);
  if (!chart) charts.set(state.map, (chart = draw(state)));
  return chart;
}
