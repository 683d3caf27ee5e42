import type { Die } from "./state";

export function rolled(face: number): Die {
  return { face, raises: 0, rerolled: false };
}

export function valueOf(die: Die): number {
  return die.face + die.raises;
}
