// The lists that a search may choose among.
import { sumBy } from "es-toolkit";
import { classesOf, type ClassName } from "../../../../might/rules/classes";
import { pointsFor, type Options } from "../../../../might/rules/options";
import type { Trait } from "../../../../might/rules/traits";
import {
  costOf,
  countOf,
  pointsOf,
  warbandProblems,
  type Recruit,
  type Warband,
} from "../../../../might/rules/warband";
import type { ImproveQuestion } from "../../../content/lists";
import { dressed } from "./dressing";
import { roomUnder, type Room } from "./room";

export type Fighters = readonly Recruit[];

/** The part of a list that a search chooses: no locked fighters, and no names. */
export interface Draft {
  readonly fighters: Fighters;
  readonly trait?: Trait;
}

export interface Space {
  readonly options: Options;
  readonly enemies: readonly Warband[];
  /** Those that a draft may use. */
  readonly classes: readonly ClassName[];
  /** Those that a draft may choose among. */
  readonly traits: readonly Trait[];
  /** What the locked fighters leave of each. */
  readonly points: number;
  readonly places: number;
  readonly stockOf: (id: ClassName) => number;
  readonly dress: (draft: Draft) => Warband;
  readonly isLegal: (warband: Warband) => boolean;
  readonly deploys: Room["deploys"];
  /** Legal, and owned. */
  readonly allows: (draft: Draft) => boolean;
}

export function recruits(count: number, id: ClassName, might: number): Recruit[] {
  return Array.from({ length: Math.max(0, count) }, () => ({ name: "", class: id, might }));
}

export function headsOf(fighters: Fighters, id: ClassName): number {
  return fighters.filter((each) => each.class === id).length;
}

export function costOfAll(fighters: Fighters, options: Options): number {
  return sumBy(fighters, (each) => costOf(each, options));
}

/** The same for drafts that differ only in order. */
export function keyOf({ fighters, trait }: Draft): string {
  return JSON.stringify([trait, fighters.map((each) => `${each.might} ${each.class}`).sort()]);
}

/** Waived limits would leave no strongest list, so they stretch only as far as this warband takes them. */
function limitsFor(warband: Warband, options: Options): Options {
  const points = pointsFor(options, "A");
  if (!options.waiveLimits || warband.fighters.length === 0) return { ...options, points };
  const { length } = warband.fighters;
  const basicPercent = Math.floor((100 * countOf(warband, "basic", options)) / length);
  return {
    ...options,
    points: Math.max(points, pointsOf(warband, options)),
    maxFighters: Math.max(options.maxFighters, length),
    maxRare: Math.max(options.maxRare, countOf(warband, "rare", options)),
    minBasicPercent: Math.min(options.minBasicPercent, basicPercent),
  };
}

export function spaceOf(question: ImproveQuestion, traits: readonly Trait[] = []): Space {
  const { warband, enemies, options, locked = [], owned } = question;
  const limits = limitsFor(warband, options);
  const fixed = warband.fighters.filter((_, place) => locked.includes(place));
  const stock = owned && new Map(Object.entries(owned));
  const places = limits.maxFighters - fixed.length;
  const stockOf = (id: ClassName): number =>
    stock ? Math.max(0, (stock.get(id) ?? 0) - headsOf(fixed, id)) : places;
  const room = roomUnder(options);
  const isLegal = (list: Warband): boolean => warbandProblems(list, limits).length === 0 && room.fits(list);
  return {
    options,
    enemies,
    classes: [...classesOf(options).keys()].filter((id) => stockOf(id) > 0),
    traits,
    points: limits.points - costOfAll(fixed, options),
    places,
    stockOf,
    dress: (draft) => ({ ...dressed(question, draft.fighters), ...(draft.trait && { trait: draft.trait }) }),
    isLegal,
    deploys: room.deploys,
    allows: ({ fighters }) =>
      (!stock || fighters.every((each) => headsOf(fighters, each.class) <= stockOf(each.class))) &&
      isLegal({ name: "", fighters: [...fixed, ...fighters] }),
  };
}

/** Spends exactly the points, by scaling the Might of those that `pays` picks. They may be left with too little. */
export function funded(
  fighters: Fighters,
  { points, options }: Space,
  pays: (fighter: Recruit, place: number) => boolean = () => true,
): Fighters {
  const result = fighters.map((each) => ({ ...each }));
  const payers = result.filter(pays);
  const had = sumBy(payers, ({ might }) => might);
  const total = had + points - costOfAll(fighters, options);
  if (had <= 0 || total < payers.length) return fighters;
  for (const each of payers) each.might = Math.max(1, Math.floor((each.might * total) / had));
  let spare = total - sumBy(payers, ({ might }) => might);
  payers.sort((one, other) => other.might - one.might);
  while (spare !== 0)
    for (const each of payers) {
      const step = each.might + Math.sign(spare) > 0 ? Math.sign(spare) : 0;
      each.might += step;
      spare -= step;
    }
  return result;
}
