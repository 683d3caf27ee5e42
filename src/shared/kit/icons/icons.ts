import battleAxe from "~icons/game-icons/battle-axe";
import battleMech from "~icons/game-icons/battle-mech";
import brodieHelmet from "~icons/game-icons/brodie-helmet";
import crossedSwords from "~icons/game-icons/crossed-swords";
import crosshair from "~icons/game-icons/crosshair";
import deliveryDrone from "~icons/game-icons/delivery-drone";
import dragonHead from "~icons/game-icons/dragon-head";
import flame from "~icons/game-icons/flame";
import highKick from "~icons/game-icons/high-kick";
import hood from "~icons/game-icons/hood";
import hound from "~icons/game-icons/hound";
import minigun from "~icons/game-icons/minigun";
import ogre from "~icons/game-icons/ogre";
import overlordHelm from "~icons/game-icons/overlord-helm";
import rayGun from "~icons/game-icons/ray-gun";
import revolver from "~icons/game-icons/revolver";
import samuraiHelmet from "~icons/game-icons/samurai-helmet";
import tigerHead from "~icons/game-icons/tiger-head";
import wolfHead from "~icons/game-icons/wolf-head";
import { iconPath } from "../../../board/icon";

export interface Pictured {
  /** The grid game's figures have none. */
  readonly class?: string | undefined;
  readonly icon?: string | null | undefined;
  /** The icon that house rules give its class. */
  readonly classIcon?: string | null | undefined;
}

const CLASS_ICONS: Readonly<Record<string, string>> & { readonly warrior: string } = {
  soldier: iconPath(brodieHelmet),
  warrior: iconPath(crossedSwords),
  beast: iconPath(wolfHead),
  drone: iconPath(deliveryDrone),
  gunner: iconPath(minigun),
  berserker: iconPath(battleAxe),
  sniper: iconPath(crosshair),
  gunslinger: iconPath(revolver),
  monster: iconPath(ogre),
  mech: iconPath(battleMech),
};

/** Those of a Quick game; the catalogue joins them on demand. Saved games hold these names, so none may change. */
const namedIcons = new Map([
  ["samurai", iconPath(samuraiHelmet)],
  ["dragon", iconPath(dragonHead)],
  ["flame", iconPath(flame)],
  ["tiger", iconPath(tigerHead)],
  ["kick", iconPath(highKick)],
  ["overlord", iconPath(overlordHelm)],
  ["ray-gun", iconPath(rayGun)],
  ["hood", iconPath(hood)],
  ["hound", iconPath(hound)],
]);

/** SVG path data in a box of 512 by 512: the fighter's own picture if we have it, or else its class's, or a warrior's. */
export function iconOf(fighter: Pictured): string {
  const ofClass = (name: string): string | undefined =>
    Object.hasOwn(CLASS_ICONS, name) ? CLASS_ICONS[name] : undefined;
  const named = namedIcons.get(fighter.icon ?? "") ?? namedIcons.get(fighter.classIcon ?? "");
  return named ?? ofClass(fighter.class ?? "") ?? CLASS_ICONS.warrior;
}

export const QUICK_ICON_NAMES: readonly string[] = [...namedIcons.keys()];

let catalogueLoaded = false;

/** Whether `iconOf` may have a better picture for one of these once `loadIcons` is done. */
export function needsIcons(fighters: readonly Pictured[]): boolean {
  return (
    !catalogueLoaded &&
    fighters.flatMap(({ icon, classIcon }) => [icon, classIcon]).some((name) => name && !namedIcons.has(name))
  );
}

/** Never fails: without the catalogue the fighters keep their classes' pictures, and play goes on. */
export async function loadIcons(fighters: readonly Pictured[]): Promise<void> {
  if (!needsIcons(fighters)) return;
  const loaded = await import("./catalogue").catch(() => null);
  for (const { name, path } of loaded?.CATALOGUE ?? []) namedIcons.set(name, path);
  catalogueLoaded ||= loaded !== null;
}
