import { ok, refuse } from "../../base/core/result";
import { withTurn, type Turn } from "./activation";
import { figureAt, isStanding } from "./figures";
import { canEnter, cutsCorner, indexOf, terrainAt } from "./map";
import { around, isAdjacent, type Square } from "./square";
import type { Refusal, Standing, State, StepOf, Verdict } from "./types";

export interface Move {
  /** Each square stepped on. */
  readonly path: readonly Square[];
  /** It costs the figure an attack that it has not yet made (G7). */
  readonly forfeits: boolean;
  /** The figure and its activation afterwards. */
  readonly turn: Turn;
}

function enemyBeside({ figures }: State, { side }: Standing, square: Square): Standing | undefined {
  return figures.find(
    (each): each is Standing => each.side !== side && isStanding(each) && isAdjacent(each.at, square),
  );
}

/** G6. */
function stepRefusal(state: State, figure: Standing, from: Square, to: Square): Refusal | null {
  if (!canEnter(state.map, to)) return { code: "cannot-enter", terrain: terrainAt(state.map, to) };
  if (!isAdjacent(from, to)) return { code: "not-a-step" };
  if (cutsCorner(state.map, from, to)) return { code: "cuts-corner" };
  const other = figureAt(state, to);
  return other && other.id !== figure.id ? { code: "occupied", figure: other.id } : null;
}

/** G5 to G7. */
export function planMove(state: State, { figure, activation }: Turn, path: readonly Square[]): Verdict<Move> {
  if (activation.moved) return refuse({ code: "already-moved" });
  if (path.length === 0) return refuse({ code: "no-distance" });
  if (path.length > figure.speed)
    return refuse({ code: "too-far", squares: path.length, speed: figure.speed });
  let at = figure.at;
  let left: Standing | undefined;
  for (const next of path) {
    const refusal = stepRefusal(state, figure, at, next);
    if (refusal) return refuse(refusal);
    left ??= enemyBeside(state, figure, at);
    at = next;
  }
  if (left && activation.attacked && !state.options.hitAndRun)
    return refuse({ code: "pinned", enemy: left.id });
  const disengaged = left !== undefined;
  return ok({
    path,
    forfeits: disengaged && !activation.attacked,
    turn: { figure: { ...figure, at }, activation: { ...activation, moved: true, disengaged } },
  });
}

/** The shortest path to each square within the figure's speed, by `indexOf`. A careful one leaves no enemy's side. */
function pathsFrom(state: State, figure: Standing, careful: boolean): Map<number, readonly Square[]> {
  const paths = new Map<number, readonly Square[]>([[indexOf(state.map, figure.at), []]]);
  for (const path of paths.values()) {
    const from = path.at(-1) ?? figure.at;
    if (path.length >= figure.speed || (careful && enemyBeside(state, figure, from))) continue;
    for (const to of around(from)) {
      const index = indexOf(state.map, to);
      if (!paths.has(index) && !stepRefusal(state, figure, from, to)) paths.set(index, [...path, to]);
    }
  }
  return paths;
}

/** A move to each square that the figure can reach: one that keeps its attack, wherever there is such a way. */
export function movesOpen(state: State, turn: Turn): Move[] {
  if (turn.activation.moved) return [];
  const paths = new Map([...pathsFrom(state, turn.figure, false), ...pathsFrom(state, turn.figure, true)]);
  return [...paths.values()]
    .map((path) => planMove(state, turn, path))
    .flatMap((plan) => (plan.ok ? [plan.value] : []));
}

export function move(state: State, step: StepOf<"act">, turn: Turn, path: readonly Square[]): Verdict {
  const plan = planMove(state, turn, path);
  if (!plan.ok) return plan;
  const { id, at } = turn.figure;
  return ok({
    state: withTurn(state, step, plan.value.turn),
    events: [{ kind: "moved", figure: id, path: [at, ...path], forfeits: plan.value.forfeits }],
  });
}
