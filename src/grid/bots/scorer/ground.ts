import { figureAt } from "../../rules/figures";
import { canEnter, indexOf, stepsAway } from "../../rules/map";
import { around, type Square } from "../../rules/square";
import type { State } from "../../rules/types";

export type StepsTo = (square: Square) => number;

/** The steps to the nearest free square by an objective, or to a taken one if none is free. */
export function stepsToObjective(state: State): StepsTo {
  const { map } = state;
  const squares = map.objectives.flatMap(around).filter((square) => canEnter(map, square));
  const free = squares.filter((square) => !figureAt(state, square));
  const steps = stepsAway(map, free.length > 0 ? free : squares);
  return (square) => steps[indexOf(map, square)] ?? Infinity;
}
