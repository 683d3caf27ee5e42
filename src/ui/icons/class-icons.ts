import brodieHelmet from "~icons/game-icons/brodie-helmet";
import crossedSwords from "~icons/game-icons/crossed-swords";
import { iconPath } from "../../board/icon";
import type { ClassName } from "../../rules/might/classes";

export const PLAIN_ICON = iconPath(crossedSwords);

/** Those that a Quick game shows. The catalogue adds the rest as it loads. */
export const classIcons = new Map<ClassName, string>([
  ["soldier", iconPath(brodieHelmet)],
  ["warrior", PLAIN_ICON],
]);
