import type { Side } from "./side";

/** A change that the sandbox makes to the position, in any game. A unit is a fighter or a figure. */
export type Edit<Place> =
  /** One that is dead comes back, whole and ready. */
  | { readonly kind: "place"; readonly unit: string; readonly at: Place }
  /** Its Might or life. 0 takes it off the board. */
  | { readonly kind: "health"; readonly unit: string; readonly value: number }
  | { readonly kind: "ready"; readonly unit: string }
  /** The side's Fate or points. */
  | { readonly kind: "purse"; readonly side: Side; readonly value: number };

export interface EditCommand<Place> {
  readonly kind: "edit";
  readonly edit: Edit<Place>;
}

export interface Edited<Place> {
  readonly kind: "edited";
  readonly edit: Edit<Place>;
  /** The unit's health, or the side's purse, before the edit. */
  readonly was: number;
}

export type EditRefusal =
  | { readonly code: "not-begun" }
  | { readonly code: "already-ready"; readonly unit: string }
  | { readonly code: "bad-amount"; readonly most: number };

const MAX_IN_PURSE = 99;

/** Play itself has no limit, so a purse that is already fuller can still be counted down. */
export function mostInPurse(now: number): number {
  return Math.max(now, MAX_IN_PURSE);
}

export function isAmount(value: number, most: number): boolean {
  return Number.isInteger(value) && value >= 0 && value <= most;
}
