import type { PerSide } from "../../base/core/side";
import type { Seats } from "../../base/match/seats";

/** A game against the computer that is one click away, whichever game it is. */
export interface SoloOffer {
  readonly seats: Seats;
  /** The warbands or forces. */
  readonly names: PerSide<string>;
  /** The ground, and whatever else sets this game apart. */
  readonly details: readonly string[];
  /** Gives the game's id. */
  readonly begin: () => string;
  /** Fills in its New game screen, and gives that screen's address. */
  readonly plan: () => string;
}

export function houseRulesIn<T extends object>(options: T, usual: T): string[] {
  const same = (Object.keys(usual) as (keyof T)[]).every((option) => options[option] === usual[option]);
  return same ? [] : ["house rules"];
}
