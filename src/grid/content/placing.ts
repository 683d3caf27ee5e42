import type { Random } from "../../base/core/dice";
import { must } from "../../base/core/result";
import type { Side } from "../../base/core/side";
import { undeployed } from "../rules/deployment";
import { figureAt } from "../rules/figures";
import { canEnter, deploymentSquares, indexOf, stepsAway } from "../rules/map";
import { around, type Square } from "../rules/square";
import type { State } from "../rules/types";

/** How many steps a square may give away by chance, so that games open differently. */
const WHIM = 1.5;

/** Squares for the side's figures that are not yet placed, or for them all if none is waiting. */
export function deploymentFor(state: State, side: Side, random: Random): Record<string, Square> {
  const { map } = state;
  const waiting = undeployed(state, side);
  const figures = waiting.length > 0 ? waiting : state.figures.filter((figure) => figure.side === side);
  const free = new Set(
    deploymentSquares(map, side).filter((square) => waiting.length === 0 || !figureAt(state, square)),
  );
  const approaches = map.objectives.map((objective) =>
    stepsAway(
      map,
      around(objective).filter((square) => canEnter(map, square)),
    ),
  );
  // The slow and the short-ranged choose first, and the objectives take turns to draw a figure.
  const places = figures
    .toSorted((one, other) => one.speed - other.speed || one.range - other.range)
    .map(({ id }, index) => {
      const steps = approaches[index % approaches.length];
      const [best] = [...free]
        .map((square) => ({
          square,
          cost: Math.min(steps?.[indexOf(map, square)] ?? 0, map.size * map.size) + WHIM * random(),
        }))
        .sort((one, other) => one.cost - other.cost);
      const { square } = must(best, "square to deploy on");
      free.delete(square);
      return [id, square] as const;
    });
  return Object.fromEntries(places);
}
