import { uniq } from "es-toolkit";
import { list } from "../../base/words/numbers";
import { AUTHOR_CLASSES, isAuthorClass, type ClassName } from "../../might/rules/classes";
import type { Options } from "../../might/rules/options";
import type { Recruit, Warband } from "../../might/rules/warband";
import { className } from "../../might/words/classes";

/** "16 Drones". The plural of a name that a player wrote is unknown, so it is "2 × Tigerman". */
export function headsText(heads: number, id: ClassName, options: Options): string {
  const name = className(id, options);
  return heads === 1
    ? `1 ${name}`
    : isAuthorClass(id) && name === AUTHOR_CLASSES[id].name
      ? `${heads} ${name}s`
      : `${heads} × ${name}`;
}

/** The most numerous first. */
export function byClass(fighters: readonly Recruit[]): [ClassName, Recruit[]][] {
  return uniq(fighters.map((each) => each.class))
    .map((id): [ClassName, Recruit[]] => [id, fighters.filter((each) => each.class === id)])
    .sort(([, one], [, other]) => other.length - one.length);
}

/** For a list that a search made: "12 Drones and 4 Gunners". */
export function listName({ fighters }: Warband, options: Options): string {
  const parts = byClass(fighters).map(([id, kin]) => ({
    heads: kin.length,
    text: headsText(kin.length, id, options),
  }));
  const shown = parts.slice(0, parts.length > 3 ? 2 : 3);
  const others = fighters.length - shown.reduce((sum, { heads }) => sum + heads, 0);
  return list([...shown.map(({ text }) => text), ...(others > 0 ? [`${others} others`] : [])]);
}
