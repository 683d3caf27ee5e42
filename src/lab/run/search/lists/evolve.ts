// The search itself. Each new list gets one seed, and only those that are rated highest are played again.
import { range, uniq, uniqBy } from "es-toolkit";
import { pick, seededRandom, type Random } from "../../../../base/core/dice";
import { must } from "../../../../base/core/result";
import type { Warband } from "../../../../might/rules/warband";
import { seedsOf, type Searching } from "../search";
import { gamesASeed, marginOf, playBouts } from "./bouts";
import { mutatorOf } from "./mutations";
import { openingsOf } from "./openings";
import { describerOf, raterOf, squaredDistance, type Features, type Ratings, type Sighting } from "./ratings";
import { keyOf, type Draft, type Space } from "./space";

export interface Hunt {
  readonly space: Space;
  /** The most to play. */
  readonly games: number;
  /** Played first, and bred from throughout. */
  readonly origin?: Draft;
  /** Kinds of list of which the best is wanted, even if it is not among the best of all. */
  readonly niches?: readonly ((draft: Draft) => boolean)[];
  /** VP to take from a list's rating. */
  readonly penalty?: (draft: Draft) => number;
}

export interface Rated {
  readonly draft: Draft;
  readonly rating: number;
}

export interface Found {
  /** Every list that was played, the best first. */
  readonly ranking: readonly Rated[];
  readonly games: number;
}

/** Shares of the games. Breeding has the rest. */
const OPENING = 0.17;
const FINAL = 0.18;
const FINALISTS = [12, 6, 3];
/** Shares of a generation's games: for lists that are played again, and for niches. */
const AGAIN = 0.25;
const NICHES = 0.2;
const GENERATIONS = { least: 8, most: 24 };
/** How many are thought of for each that is played. */
const BROOD = 10;
/** The squared distances within which lists count as alike, as parents and as children. */
const APART = { parents: 0.25, children: 0.04 };

interface Entry extends Rated {
  readonly features: Features;
}

function bestFirst<T extends Rated>(entries: readonly T[]): T[] {
  return entries.toSorted((one, other) => other.rating - one.rating);
}

/** The first so many, passing over any that is like one already taken while there are others. */
function varied(entries: readonly Entry[], most: number, apart: number): Entry[] {
  const taken: Entry[] = [];
  for (const entry of entries)
    if (
      taken.length < most &&
      taken.every(({ features }) => squaredDistance(features, entry.features) > apart)
    )
      taken.push(entry);
  return uniq([...taken, ...entries]).slice(0, most);
}

/** What has been played, and what that says of any list. */
class Ledger {
  ranking: readonly Entry[] = [];
  private readonly entries: Entry[] = [];
  private readonly places = new Map<string, number>();
  private readonly seen: Sighting[] = [];
  private readonly describe;
  private readonly rate;
  private guess: Ratings["guess"] = () => 0;
  private nextSeed = 0;

  constructor(
    private readonly hunt: Hunt,
    private readonly searching: Searching,
  ) {
    this.describe = describerOf(hunt.space);
    this.rate = raterOf(hunt.space.enemies.length);
  }

  get spent(): number {
    return this.seen.length;
  }

  has(draft: Draft): boolean {
    return this.places.has(keyOf(draft));
  }

  entryOf(draft: Draft): Entry {
    const features = this.describe(draft);
    return { draft, features, rating: this.guess(features) - (this.hunt.penalty?.(draft) ?? 0) };
  }

  /** All on the same new seeds. */
  async play(drafts: readonly Draft[], count: number): Promise<void> {
    const { space, penalty } = this.hunt;
    const seeds = { seed: seedsOf(this.searching.seed).choosing, from: this.nextSeed, count };
    const fit = uniqBy(drafts, keyOf).filter((draft) => space.deploys(space.dress(draft), seeds));
    if (fit.length === 0 || count < 1) return;
    const lists: Warband[] = fit.map(space.dress);
    const results = await playBouts(this.searching.play, space, lists, seeds);
    this.nextSeed += count;
    fit.forEach((draft, n) => {
      const list = this.places.get(keyOf(draft)) ?? this.entries.push(this.entryOf(draft)) - 1;
      this.places.set(keyOf(draft), list);
      must(results[n], "result").forEach((games, k) =>
        this.seen.push({ list, seed: seeds.from + k, margin: marginOf(games) }),
      );
    });
    const { played, guess } = this.rate(
      this.entries.map(({ features }) => features),
      this.seen,
    );
    this.guess = guess;
    this.ranking = bestFirst(
      this.entries.map((entry, n) => ({
        ...entry,
        rating: must(played[n], "rating") - (penalty?.(entry.draft) ?? 0),
      })),
    );
  }
}

type Breed = (parents: readonly Draft[], wanted: number, suits?: (draft: Draft) => boolean) => Draft[];

/** Most children are those that promise most. The rest are taken blind, since ratings know nothing of the untried. */
function breederOf(space: Space, ledger: Ledger, random: Random): Breed {
  const mutate = mutatorOf(space, random);
  const isNew = (draft: Draft): boolean => space.allows(draft) && !ledger.has(draft);
  return (parents, wanted, suits = () => true) => {
    if (parents.length === 0 || space.classes.length === 0) return [];
    // The earlier are likelier.
    const parent = (among: readonly Draft[]): Draft =>
      must(among[Math.floor(random() * random() * among.length)], "parent");
    const brood = (among: readonly Draft[]): Entry[] =>
      uniqBy(
        range(BROOD * wanted).map(() => mutate(parent(among), pick(parents, random))),
        keyOf,
      )
        .filter((draft) => suits(draft) && isNew(draft))
        .map((draft) => ledger.entryOf(draft));
    const children = brood(parents);
    const promising = bestFirst(children)
      .slice(0, 2 * wanted)
      .map(({ draft }) => draft);
    const all = uniqBy([...children, ...(promising.length > 0 ? brood(promising) : [])], ({ draft }) =>
      keyOf(draft),
    );
    const blind = children.slice(0, Math.floor(wanted / 5));
    const chosen = varied(
      bestFirst(all.filter((each) => !blind.includes(each))),
      wanted - blind.length,
      APART.children,
    );
    return [...chosen, ...blind].map(({ draft }) => draft);
  };
}

export async function evolve(hunt: Hunt, searching: Searching): Promise<Found> {
  const { space, origin, niches = [] } = hunt;
  const random = seededRandom(seedsOf(searching.seed).choosing);
  const ledger = new Ledger(hunt, searching);
  const breed = breederOf(space, ledger, random);
  const draftsOf = (entries: readonly Entry[]): Draft[] => entries.map(({ draft }) => draft);
  // Counted in bouts: one list on one seed.
  const budget = Math.floor(hunt.games / gamesASeed(space));
  const origins = origin ? [origin] : [];

  searching.stage("Trying lists of every kind");
  const first = Math.ceil(OPENING * budget);
  const nearby = [...origins.filter(space.allows), ...breed(origins, Math.floor(first / 4))];
  await ledger.play([...nearby, ...openingsOf(space, random)].slice(0, first), 1);

  const generations = Math.min(
    GENERATIONS.most,
    Math.max(GENERATIONS.least, Math.round(Math.sqrt(budget) / 2)),
  );
  for (let generation = 0; generation < generations && ledger.ranking.length > 1; generation++) {
    searching.stage(`Changing the best lists, round ${generation + 1} of ${generations}`);
    const size = Math.floor(((1 - FINAL) * budget - ledger.spent) / (generations - generation));
    const { ranking } = ledger;
    const again = draftsOf(varied(ranking, Math.floor(AGAIN * size), APART.children));
    const turns = niches.length > 0 ? Math.floor(NICHES * size) : 0;
    const inNiches = range(turns).flatMap((turn) => {
      const suits = must(niches[(generation * turns + turn) % niches.length], "niche");
      return breed(draftsOf(ranking).filter(suits).slice(0, 3), 1, suits);
    });
    // Many kinds breed at first, and few at last.
    const kinds = 3 + Math.round(9 * (1 - generation / generations));
    const parents = uniq([
      ...draftsOf(ranking.slice(0, 2)),
      ...draftsOf(varied(ranking, kinds, APART.parents)),
      ...origins,
    ]);
    await ledger.play([...again, ...inNiches, ...breed(parents, size - again.length - inNiches.length)], 1);
  }

  searching.stage("Racing the best lists");
  const heat = Math.min(budget - ledger.spent, FINAL * budget) / FINALISTS.length;
  let field = ledger.ranking;
  for (const size of FINALISTS) {
    const runners = draftsOf(varied(field, Math.min(size, Math.floor(heat)), APART.children / 4));
    if (runners.length > 1) await ledger.play(runners, Math.floor(heat / runners.length));
    if (runners.length > 0) field = ledger.ranking.filter(({ draft }) => runners.includes(draft));
  }
  return { ranking: uniq([...field, ...ledger.ranking]), games: ledger.spent * gamesASeed(space) };
}
