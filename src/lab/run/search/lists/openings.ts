// The lists that a search starts from: as unlike each other as the rules allow.
import { range, uniq, uniqBy } from "es-toolkit";
import { pick, type Random } from "../../../../base/core/dice";
import { versionFor } from "../../../../might/content/club";
import { WARBANDS } from "../../../../might/content/warbands";
import type { ClassName } from "../../../../might/rules/classes";
import { costOfAll, funded, headsOf, keyOf, recruits, type Draft, type Fighters, type Space } from "./space";

/** Shares of the most fighters that can be had. */
const SIZES = [1, 0.8, 0.62, 0.45, 0.25];
/** Of the first class of a mix: its share of the fighters, and its Might for each 1 of the others'. */
const MIXES = [
  [0.5, 1],
  [0.5, 3],
  [0.5, 20],
  [0.25, 2],
  [0.15, 4],
] as const;
const MIXES_A_CLASS = 12;
const TRIES = 40;

/** What can't be had of a class is made up from others. */
function stocked(fighters: Fighters, space: Space, random: Random): Fighters {
  return fighters.reduce<Fighters>((sofar, each) => {
    const left = space.classes.filter((id) => headsOf(sofar, id) < space.stockOf(id));
    if (left.length === 0) return sofar;
    return [...sofar, left.includes(each.class) ? each : { ...each, class: pick(left, random) }];
  }, []);
}

function sizesFor(id: ClassName, { points, places, options }: Space): number[] {
  const most = Math.min(places, Math.floor(points / costOfAll(recruits(1, id, 1), options)));
  return uniq(SIZES.map((share) => Math.max(1, Math.round(share * most))));
}

/** Each class leads some, and they take turns, so that any first part of the answer is varied. */
export function openingsOf(space: Space, random: Random): Draft[] {
  const drafted = (fighters: Fighters): Draft => ({
    fighters: funded(stocked(fighters, space, random), space),
    ...(space.traits.length > 0 && { trait: pick(space.traits, random) }),
  });
  const mixOf = (id: ClassName, size: number): Draft => {
    const [share, might] = pick(MIXES, random);
    const heads = Math.max(1, Math.floor(share * size));
    return drafted([
      ...recruits(heads, id, might),
      ...recruits(size - heads, pick(space.classes, random), 1),
    ]);
  };
  const ledBy = (id: ClassName): Draft[] => {
    const sizes = sizesFor(id, space);
    const sized = [0, 2, 1, 3, 4].flatMap((n) => sizes[n] ?? []);
    const mixAt = (size: number): Draft[] => {
      for (let tries = 0; tries < TRIES; tries++) {
        const draft = mixOf(id, size);
        if (space.allows(draft)) return [draft];
      }
      return [];
    };
    const alone = sized.map((size) => drafted(recruits(size, id, 1))).filter(space.allows);
    return [...alone, ...range(MIXES_A_CLASS).flatMap((n) => mixAt(sized[n % sized.length] ?? 1))];
  };
  const ready = WARBANDS.map(({ warband }) =>
    drafted(
      versionFor(warband, space.options).fighters.flatMap((each) => recruits(1, each.class, each.might)),
    ),
  ).filter(space.allows);
  const queues = [...space.classes.map(ledBy), ready];
  const turns = range(Math.max(...queues.map(({ length }) => length)));
  return uniqBy(
    turns.flatMap((turn) => queues.flatMap((queue) => queue[turn] ?? [])),
    keyOf,
  );
}
