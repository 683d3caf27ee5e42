import { distance, type Point } from "../../base/geometry/point";
import type { BoardInput } from "../../board/scene";

const MILLISECONDS = 400;
const INCHES = 0.3;

/** Once a click has changed the game, the rest of a double-click must not answer the next question. */
export function withoutDoubleClicks(
  { match, selection }: Readonly<Record<"match" | "selection", { getState(): unknown }>>,
  tap: BoardInput["tap"],
): BoardInput["tap"] {
  let last: { at: Point; time: number; state: unknown; held: unknown } | null = null;
  return (at, token, shift) => {
    const before = match.getState();
    const time = performance.now();
    // Anything done in between, such as taking out the ruler, makes it a click of its own.
    if (
      last &&
      last.state === before &&
      last.held === selection.getState() &&
      time - last.time < MILLISECONDS &&
      distance(at, last.at) < INCHES
    )
      return;
    tap(at, token, shift);
    const state = match.getState();
    last = state === before ? null : { at, time, state, held: selection.getState() };
  };
}
