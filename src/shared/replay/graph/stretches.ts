// A stretch runs from one stop of the graph to the next, and has the index of the first.
import type { Stop } from "../../../base/review/analysis";

/** The stretch that the latest of so many commands belongs to, or −1 before any. */
export function stretchBehind(stops: readonly Stop[], commands: number): number {
  return stops.findLastIndex(({ at }) => at < commands);
}

export function nearestStop(stops: readonly Stop[], commands: number): number {
  const away = (at: number): number => Math.abs(at - commands);
  return stops.reduce(
    (best, { at }) => (away(at) < away(best) ? at : best),
    stops[0]?.at ?? Math.round(commands),
  );
}

/** The next stop on or back, or where it is if there is none. */
export function stopBeside(stops: readonly Stop[], commands: number, way: 1 | -1): number {
  const stop = way > 0 ? stops.find(({ at }) => at > commands) : stops[stretchBehind(stops, commands)];
  return stop?.at ?? commands;
}
