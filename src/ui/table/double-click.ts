import type { BoardInput } from "../../board/scene";
import { distance, type Point } from "../../geometry/point";

const MILLISECONDS = 400;
const INCHES = 0.3;

/** Once a click has changed the game, the rest of a double-click must not answer the next question. */
export function withoutDoubleClicks(
  game: { getState(): unknown },
  tap: BoardInput["tap"],
): BoardInput["tap"] {
  let last: { at: Point; time: number; state: unknown } | null = null;
  return (at, token, shift) => {
    const before = game.getState();
    const time = performance.now();
    if (last && last.state === before && time - last.time < MILLISECONDS && distance(at, last.at) < INCHES)
      return;
    tap(at, token, shift);
    last = game.getState() === before ? null : { at, time, state: game.getState() };
  };
}
