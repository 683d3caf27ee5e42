import battleAxe from "~icons/game-icons/battle-axe";
import battleMech from "~icons/game-icons/battle-mech";
import crosshair from "~icons/game-icons/crosshair";
import deliveryDrone from "~icons/game-icons/delivery-drone";
import minigun from "~icons/game-icons/minigun";
import ogre from "~icons/game-icons/ogre";
import revolver from "~icons/game-icons/revolver";
import wolfHead from "~icons/game-icons/wolf-head";
import { iconPath } from "../../board/icon";
import { classIcons } from "./class-icons";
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

classIcons
  .set("beast", iconPath(wolfHead))
  .set("drone", iconPath(deliveryDrone))
  .set("gunner", iconPath(minigun))
  .set("berserker", iconPath(battleAxe))
  .set("sniper", iconPath(crosshair))
  .set("gunslinger", iconPath(revolver))
  .set("monster", iconPath(ogre))
  .set("mech", iconPath(battleMech));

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
