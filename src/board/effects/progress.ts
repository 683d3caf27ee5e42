import type { Effect, Span } from "../scene";

/** Under 0 before it starts, and 1 or more once it is over. */
export function progressOf({ start, duration }: Span, now: number): number {
  return (now - start) / duration;
}

export function unfinished(effects: readonly Effect[], now: number): readonly Effect[] {
  return effects.filter((effect) => progressOf(effect, now) < 1);
}
