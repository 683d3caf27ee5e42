import dragonHead from "~icons/game-icons/dragon-head";
import flame from "~icons/game-icons/flame";
import highKick from "~icons/game-icons/high-kick";
import hood from "~icons/game-icons/hood";
import hound from "~icons/game-icons/hound";
import overlordHelm from "~icons/game-icons/overlord-helm";
import rayGun from "~icons/game-icons/ray-gun";
import samuraiHelmet from "~icons/game-icons/samurai-helmet";
import tigerHead from "~icons/game-icons/tiger-head";
import { iconPath } from "../../board/icon";
import type { ClassName } from "../../rules/might/classes";
import { classIcons, PLAIN_ICON } from "./class-icons";

export interface Pictured {
  /** The grid game's figures have none. */
  readonly class?: ClassName | undefined;
  readonly icon?: string | null | undefined;
}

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
  return namedIcons.get(fighter.icon ?? "") ?? classIcons.get(fighter.class ?? "warrior") ?? PLAIN_ICON;
}

export const QUICK_ICON_NAMES: readonly string[] = [...namedIcons.keys()];

let catalogueLoaded = false;

/** Whether `iconOf` may have a better picture for one of these once `loadIcons` is done. */
export function needsIcons(fighters: readonly Pictured[]): boolean {
  return (
    !catalogueLoaded &&
    fighters.some(({ icon, class: name }) => (icon ? !namedIcons.has(icon) : name && !classIcons.has(name)))
  );
}

/** Never fails: without the catalogue the fighters have plainer pictures, and play goes on. */
export async function loadIcons(fighters: readonly Pictured[]): Promise<void> {
  if (!needsIcons(fighters)) return;
  const loaded = await import("./catalogue").catch(() => null);
  for (const { name, path } of loaded?.CATALOGUE ?? []) namedIcons.set(name, path);
  catalogueLoaded ||= loaded !== null;
}
