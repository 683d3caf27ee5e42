import { deepEqual } from "../../base/core/equal";
import type { PerSide } from "../../base/core/side";
import type { AnyItem } from "../../base/files/items";
import type { Seats } from "../../base/match/seats";
import { shownName } from "../../base/words/shown-name";
import { shelfOf } from "../library/items";
import { resolve, type Catalogue, type Ref } from "../library/refs";

/** A game against the computer that is one click away, whichever game it is. */
export interface SoloOffer {
  readonly seats: Seats;
  /** The warbands or forces. */
  readonly names: PerSide<string>;
  /** The ground, and whatever else sets this game apart. */
  readonly details: readonly string[];
  /** Why it can't begin as it stands. Its New game screen says more. */
  readonly obstacle: string | null;
  /** Gives the game's id. */
  readonly begin: () => string;
  /** Fills in its New game screen, and gives that screen's address. */
  readonly plan: () => string;
}

export function houseRulesIn<T extends object>(options: T, usual: T): string[] {
  const same = (Object.keys(usual) as (keyof T)[]).every((option) =>
    deepEqual(options[option], usual[option]),
  );
  return same ? [] : ["house rules"];
}

/** Its name today. A copy is told apart from its namesake in the library, whose edits it lacks. */
export function offeredName<T extends AnyItem>(catalogue: Catalogue<T>, ref: Ref<T>): string {
  const name = resolve(catalogue, ref)?.name;
  if (name === undefined) return `${ref.from === "library" ? shownName(ref.name) : "Unnamed"} (missing)`;
  const twin = ref.from === "value" && shelfOf(catalogue.format).some(({ value }) => value.name === name);
  return twin ? `${shownName(name)} (not the one in your library)` : shownName(name);
}

/** `setup` is null if something in it has gone from the library. */
export function obstacleTo<S>(setup: S | null, refusalsOf: (setup: S) => readonly unknown[]): string | null {
  if (setup === null) return "Choose what to play instead";
  return refusalsOf(setup).length > 0 ? "Can’t be played as it stands: see why" : null;
}
