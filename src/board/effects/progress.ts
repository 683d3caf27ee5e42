import type { Effect, Span } from "../scene";

export type EffectOf<Kind extends Effect["kind"]> = Effect & { readonly kind: Kind };

/** Under 0 before it starts, and 1 or more once it is over. */
export function progressOf({ start, duration }: Span, now: number): number {
  return (now - start) / duration;
}

export function unfinished(effects: readonly Effect[], now: number): readonly Effect[] {
  return effects.filter((effect) => progressOf(effect, now) < 1);
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}

export function easeInOut(share: number): number {
  return share * share * (3 - 2 * share);
}

/** From 0 up to 1 and back. */
export function swell(share: number): number {
  return Math.sin(Math.PI * share);
}
