import type { Colour } from "../../../base/core/colours";
import type { ListOutline } from "../../../base/files/lists/outline";
import type { Tally } from "../../../base/files/lists/tally";
import type { StatName } from "../../rules/force";

/** A row of a sheet or an item of a list, as it was written. */
export interface Item extends Tally {
  readonly stats: Readonly<Partial<Record<StatName, string>>>;
  readonly icon: string;
  readonly why: string;
}

export interface Details {
  name: string;
  colour: Colour;
}

export type Outline = ListOutline<Item, Details>;

export const EXAMPLE = "3 Watchers: speed 2, range 4, attack 1, defence 1, life 3";
