// Warbands for rules that nobody has built one for yet.
import { minBy, uniq } from "es-toolkit";
import { EDGES } from "../rules/board";
import { classesOf, profileOf, radiusOf, type ClassName } from "../rules/classes";
import { pointsFor, type Options } from "../rules/options";
import { isPromisedRoom, roomToDeploy } from "../rules/room";
import {
  isWaivable,
  pointsOf,
  warbandProblems,
  type Recruit,
  type Warband,
  type WarbandProblem,
} from "../rules/warband";

type Fighters = readonly Recruit[];

function limitOf(options: Options, which: 0 | 1): number {
  return pointsFor(options, which === 0 ? "A" : "B");
}

/** What bars it from being the first army or the second, each of which has its own points. */
export function breachesOf(warband: Warband, options: Options, which: 0 | 1): WarbandProblem[] {
  return warbandProblems(warband, options, limitOf(options, which)).filter(
    (problem) => !(options.waiveLimits && isWaivable(problem)),
  );
}

function recast(fighters: Fighters, at: number, id: ClassName, options: Options): Fighters {
  const name = profileOf(options, id)?.name ?? id;
  return fighters.map((each, place) => (place === at ? { name, class: id, might: each.might } : each));
}

/** Each wanted class takes the place of a fighter, of the same rarity if there is one. */
function featuring(fighters: Fighters, wanted: readonly ClassName[], options: Options): Fighters {
  return wanted.reduce((sofar, id) => {
    if (sofar.some((each) => each.class === id)) return sofar;
    const rarity = profileOf(options, id)?.rarity;
    const isFree = (each: Recruit): boolean => !wanted.includes(each.class);
    const like = sofar.findIndex((each) => isFree(each) && profileOf(options, each.class)?.rarity === rarity);
    return recast(sofar, like >= 0 ? like : sofar.findLastIndex(isFree), id, options);
  }, fighters);
}

/** Might is shared out in the old proportions, with at least 1 each. */
export function withMight(fighters: Fighters, total: number): Fighters {
  const had = fighters.reduce((sum, { might }) => sum + might, 0);
  const shared = fighters.map((each) => ({
    ...each,
    might: Math.max(1, Math.floor((each.might * total) / had)),
  }));
  const spare = (): number => total - shared.reduce((sum, { might }) => sum + might, 0);
  const strongestFirst = shared.toSorted((one, other) => other.might - one.might);
  while (spare() < 0 && strongestFirst.some(({ might }) => might > 1))
    for (const each of strongestFirst) if (spare() < 0 && each.might > 1) each.might--;
  // What rounding leaves goes first to the weakest, whom it cost the most. Equals stay equal.
  const levels = uniq(strongestFirst.map(({ might }) => might)).toReversed();
  for (const equals of levels.map((level) => shared.filter(({ might }) => might === level)))
    if (equals.length <= spare()) for (const each of equals) each.might++;
  if (strongestFirst[0]) strongestFirst[0].might += Math.max(0, spare());
  return shared;
}

/** On open ground, with a base to spare for whatever terrain takes up. */
export function hasRoom(fighters: Fighters, options: Options): boolean {
  const radii = fighters.flatMap((each) => {
    const profile = profileOf(options, each.class);
    return profile ? radiusOf({ profile }) : [];
  });
  return (
    isPromisedRoom(radii, options) ||
    roomToDeploy([], EDGES[0], [...radii, ...radii.slice(0, 1)], options) !== null
  );
}

/** One step towards a legal list, sparing the wanted classes if it can. Null if none is needed, or none is left. */
function mended(
  fighters: Fighters,
  options: Options,
  which: 0 | 1,
  wanted: readonly ClassName[],
): Fighters | null {
  const last = (suits: (rarity: string | undefined) => boolean): number => {
    const isOne = (each: Recruit): boolean => suits(profileOf(options, each.class)?.rarity);
    const spare = fighters.findLastIndex((each) => isOne(each) && !wanted.includes(each.class));
    return spare >= 0 ? spare : fighters.findLastIndex(isOne);
  };
  const dropping = (at: number): Fighters | null => (fighters.length > 1 ? fighters.toSpliced(at, 1) : null);
  const basics = [...classesOf(options)].filter(([, { rarity }]) => rarity === "basic");
  const basic = minBy(basics, ([, { surcharge }]) => surcharge)?.[0];
  const demoting = (at: number): Fighters | null =>
    basic ? recast(fighters, at, basic, options) : dropping(at);
  const weakest = { name: "", fighters: fighters.map((each) => ({ ...each, might: 1 })) };
  switch (breachesOf(weakest, options, which)[0]?.code) {
    case "no-such-class":
      return demoting(last((rarity) => rarity === undefined));
    case "too-many-rare":
      return demoting(last((rarity) => rarity === "rare"));
    case "too-few-basic":
      return demoting(last((rarity) => rarity !== "basic"));
    case undefined:
      return hasRoom(fighters, options) ? null : dropping(last(() => true));
    default:
      return dropping(last(() => true));
  }
}

/**
 * The nearest list that these rules allow, with a fighter of each wanted class that there is room for. One that needs
 * no change is given back itself. Rules may allow no list at all, so the result must still be judged.
 */
export function fitted(
  warband: Warband,
  options: Options,
  which: 0 | 1,
  wanted: readonly ClassName[] = [],
): Warband {
  let fighters = featuring(warband.fighters, wanted, options);
  for (let next: Fighters | null = fighters; next; next = mended(fighters, options, which, wanted))
    fighters = next;
  const mendedOnly = { ...warband, fighters };
  if (fighters === warband.fighters && breachesOf(warband, options, which).length === 0) return warband;
  if (options.waiveLimits) return mendedOnly;
  const might = fighters.reduce((sum, each) => sum + each.might, 0);
  const total = might + limitOf(options, which) - pointsOf(mendedOnly, options);
  const had = warband.fighters.reduce((sum, each) => sum + each.might, 0);
  return { ...warband, fighters: withMight(fighters, Math.min(total, had)) };
}
