// Whether a class that the strongest lists leave out is really worse, or was only unlucky in the search.
import { range, sumBy, uniq } from "es-toolkit";
import type { ClassName } from "../../../../might/rules/classes";
import type { Warband } from "../../../../might/rules/warband";
import { REAL_SHARE, type ClassWorth } from "../../../content/lists";
import { listName } from "../../../words/list-names";
import { seedsOf, type Searching } from "../search";
import { gamesASeed, gapOf, playBouts, type Bouts } from "./bouts";
import { costOfAll, headsOf, recruits, type Draft, type Space } from "./space";

/** Of the list's points. */
export function shareOf({ fighters }: Draft, id: ClassName, { options }: Space): number {
  const kin = fighters.filter((each) => each.class === id);
  return costOfAll(kin, options) / costOfAll(fighters, options);
}

export function isTrialOf(id: ClassName, space: Space): (draft: Draft) => boolean {
  return (draft) => shareOf(draft, id, space) >= REAL_SHARE;
}

export function named(draft: Draft, space: Space): Warband {
  const warband = space.dress(draft);
  return { ...warband, name: listName(warband, space.options) };
}

/** Not even one of Might 1 is allowed, with any number of another class to make up the Basic fighters. */
function isBarred(id: ClassName, { classes, places, allows }: Space): boolean {
  return !classes.some((other) =>
    range(places).some((heads) =>
      allows({ fighters: [...recruits(1, id, 1), ...recruits(heads, other, 1)] }),
    ),
  );
}

interface Evidence {
  readonly space: Space;
  readonly best: readonly Draft[];
  /** Of the best, from the first fresh seed on. */
  readonly results: readonly Bouts[];
  /** The best first. */
  readonly tried: readonly Draft[];
  /** The most to play. */
  readonly games: number;
}

/** Fewer seeds say nothing. */
const FEWEST_SEEDS = 3;
/** The share of the games that every entrant has a part in. The rest go to those still in doubt. */
const FIRST_HEAT = 0.6;

export async function classWorths(
  { space, best, results, tried, games }: Evidence,
  { play, seed }: Searching,
): Promise<{ readonly worths: ClassWorth[]; readonly games: number }> {
  const all = { seed: seedsOf(seed).fresh, from: 0, count: results[0]?.length ?? 0 };
  const isTaken = (id: ClassName): boolean => best.some(({ fighters }) => headsOf(fighters, id) > 0);
  const champions = space.classes.map((id) =>
    isTaken(id)
      ? undefined
      : tried.filter(isTrialOf(id, space)).find((draft) => space.deploys(space.dress(draft), all)),
  );
  const played = new Map<Draft, Bouts>();
  const spent = (): number => sumBy([...played.values()], (bouts) => bouts.flat().length);
  const isBehind = (bouts: Bouts): boolean => gapOf(bouts, results).margin.interval[1] < 0;
  const heat = async (entrants: readonly Draft[], from: number, most: number): Promise<number> => {
    const count = Math.min(all.count - from, Math.floor(most / entrants.length / gamesASeed(space)));
    if (entrants.length === 0 || count < FEWEST_SEEDS) return 0;
    const more = await playBouts(play, space, entrants.map(space.dress), { ...all, from, count });
    entrants.forEach((draft, n) => played.set(draft, [...(played.get(draft) ?? []), ...(more[n] ?? [])]));
    return count;
  };
  const entrants = uniq(champions.flatMap((draft) => draft ?? []));
  const first = await heat(entrants, 0, FIRST_HEAT * games);
  await heat(
    entrants.filter((draft) => {
      const bouts = played.get(draft);
      return !bouts || !isBehind(bouts);
    }),
    first,
    games - spent(),
  );

  const worths = space.classes.map((id, n): ClassWorth => {
    if (isTaken(id)) return { class: id, verdict: "taken", trial: null };
    const draft = champions[n];
    const bouts = draft && played.get(draft);
    if (!bouts) return { class: id, verdict: isBarred(id, space) ? "barred" : "unclear", trial: null };
    const trial = { warband: named(draft, space), gap: gapOf(bouts, results), games: bouts.flat().length };
    return { class: id, verdict: isBehind(bouts) ? "never" : "unclear", trial };
  });
  return { worths, games: spent() };
}
