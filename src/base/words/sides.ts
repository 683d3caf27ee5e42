import type { Colour } from "../core/colours";
import type { GameTypes } from "../core/game";
import { opponent, type PerSide, type Side } from "../core/side";
import { capital, type Accent } from "./phrase";
import { shownName } from "./shown-name";

/** What every game's state says of its sides. */
export interface Sides {
  readonly names: PerSide<{ readonly player: string; readonly warband: string }>;
  readonly colours: PerSide<Colour>;
}

export function readAlike(one: string, other: string): boolean {
  return one.trim().toLowerCase() === other.trim().toLowerCase();
}

function ownName({ names, colours }: Sides, side: Side): string {
  return shownName(names[side].player) || shownName(names[side].warband) || capital(colours[side]);
}

/** The player's name, or else the warband's. */
export function sideName(state: Sides, side: Side): string {
  const name = ownName(state, side);
  return readAlike(name, ownName(state, opponent(side))) ? `${name} (${state.colours[side]})` : name;
}

export function sideNamed(state: Sides, side: Side): Accent {
  return { text: sideName(state, side), tone: side };
}

/** A game whose sides have names to be called by. */
export interface Named extends GameTypes {
  readonly state: Sides;
  readonly command: { readonly kind: string };
}
