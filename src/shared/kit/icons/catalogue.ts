import { iconPath } from "../../../board/icon";
import * as animals from "./sets/animals";
import * as monsters from "./sets/monsters";
import * as people from "./sets/people";
import * as sciFi from "./sets/sci-fi";
import * as weapons from "./sets/weapons";

export interface Icon {
  /** Saved games hold this name, so a picture may change but its name may not. */
  readonly name: string;
  readonly group: string;
  readonly path: string;
}

const SETS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  People: people,
  Monsters: monsters,
  Animals: animals,
  "Sci-fi": sciFi,
  Weapons: weapons,
};

/** Too heavy for a Quick game: reach it through `loadIcons`, or from a screen that loads on demand. */
export const CATALOGUE: readonly Icon[] = Object.entries(SETS).flatMap(([group, set]) =>
  Object.entries(set).map(([name, svg]) => ({ name, group, path: iconPath(svg) })),
);
