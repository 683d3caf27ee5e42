// What the player wants of Improve my list, and the question that this makes.
import { pickBy } from "es-toolkit";
import * as z from "zod/mini";
import { must } from "../../../base/core/result";
import { untagged } from "../../../base/words/distinct-name";
import { versionFor } from "../../../might/content/club";
import { fitted } from "../../../might/content/fitting";
import { DRAGON_TEMPLE, INVADERS } from "../../../might/content/warbands";
import { optionsFor } from "../../../might/files/carried-rules";
import { WARBAND_FORMAT } from "../../../might/files/items";
import { classesOf, type ClassName } from "../../../might/rules/classes";
import type { Recruit, Warband } from "../../../might/rules/warband";
import { refSchema, type Ref } from "../../../shared/library/refs";
import { setPreferences, usePreferences } from "../../../shared/storage/preferences";
import { remembered } from "../../../shared/storage/remembered";
import { IMPROVE_GAMES, type ImproveQuestion } from "../../content/lists";

export type Lock = Pick<Recruit, "name" | "class" | "might">;
export type Owned = Readonly<Record<ClassName, number>>;

export interface Wishes {
  /** Null for the author's two. */
  readonly enemy: Ref<Warband> | null;
  /** Fighters rather than places, which shift as the list is edited. */
  readonly locks: readonly Lock[];
  readonly ownedOnly: boolean;
  readonly games: number;
}

export const IMPROVE_LENGTHS = { Quick: 600, Thorough: IMPROVE_GAMES };

export const NO_WISHES: Wishes = { enemy: null, locks: [], ownedOnly: false, games: IMPROVE_GAMES };

/** By the warband's id. */
export const useWishes = remembered<Readonly<Record<string, Wishes>>>({
  name: "improve",
  version: 1,
  schema: z.record(
    z.string(),
    z.object({
      enemy: z.nullable(refSchema(WARBAND_FORMAT)),
      locks: z.array(z.object({ name: z.string(), class: z.string(), might: z.number() })),
      ownedOnly: z.boolean(),
      games: z.literal(Object.values(IMPROVE_LENGTHS)),
    }),
  ),
  initial: {},
});

export function wish(id: string, change: Partial<Wishes>): void {
  useWishes.setState((all) => ({ [id]: { ...(all[id] ?? NO_WISHES), ...change } }));
}

/** A lock follows a fighter whose Might has been edited since. */
export function lockedPlaces({ fighters }: Warband, locks: readonly Lock[]): number[] {
  const locked = locks.flatMap((lock) => {
    const namesakes = fighters.filter((each) => each.name === lock.name && each.class === lock.class);
    const exact = namesakes.filter(({ might }) => might === lock.might);
    return exact.length > 0 ? exact : namesakes;
  });
  return fighters.flatMap((each, place) => (locked.includes(each) ? place : []));
}

/** Each class of its rules. One that the player has never counted starts from the list. */
export function ownedFor(warband: Warband, counted: Owned): Owned {
  const fielded = (id: ClassName): number => warband.fighters.filter((each) => each.class === id).length;
  const known = new Map(Object.entries(counted));
  return Object.fromEntries(
    [...classesOf(optionsFor(warband)).keys()].map((id) => [id, known.get(id) ?? fielded(id)]),
  );
}

/** A nought is kept only if it was typed, so that another list can still bring its own classes. */
export function rememberOwned(shown: Owned, typed: Owned = {}): void {
  const { models } = usePreferences.getState();
  setPreferences({ models: { ...models, ...pickBy(shown, (heads) => heads > 0), ...typed } as Owned });
}

/** With no enemy it is the author's two. Enemies play in their version for the list's rules, trimmed to fit. */
export function questionOf(
  warband: Warband,
  enemy: Warband | null,
  { locks, ownedOnly, games }: Wishes,
  counted: Owned,
): ImproveQuestion {
  const options = optionsFor(warband);
  const enemies = enemy ? [enemy] : [DRAGON_TEMPLE, INVADERS];
  return {
    warband,
    enemies: enemies.map((each) => fitted(versionFor(each, options), options, 1)),
    options,
    locked: lockedPlaces(warband, locks),
    ...(ownedOnly && { owned: ownedFor(warband, counted) }),
    games,
  };
}

/** Whom Play this seats opposite: the last enemy that the list is not a copy of. */
export function rivalOf({ name }: Warband, enemies: readonly Warband[]): Warband {
  return must(enemies.findLast((enemy) => enemy.name !== untagged(name)) ?? enemies[0], "enemy");
}
