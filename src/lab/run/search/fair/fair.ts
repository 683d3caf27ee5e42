import { meanBy, range, sum } from "es-toolkit";
import { deepEqual } from "../../../../base/core/equal";
import { count } from "../../../../base/words/numbers";
import type { Options } from "../../../../might/rules/options";
import { standardRates } from "../../../../might/rules/victory";
import type { MightMatchUp } from "../../../content/experiment";
import type { Fairness } from "../../../content/fairness";
import { deploymentProblem } from "../../problems";
import { playTrials, seedsOf, type Searching } from "../search";
import { estimate, ESTIMATE_PAIRS } from "./estimate";
import { conceded, MOST_EXTRA, withExtra } from "./levers";
import { scorePredictor, type Sample } from "./model";

/** Pairs in each step of the search. Each is played at the best handicap so far, so most fall near the answer. */
const STEPS = [12, 12, 20, 30, 46, 70];
const AFTER_PAIRS = 70;
/** Other rules are not worth trying with fewer pairs left. */
const FRESH_START = 60;

/** The most that it plays. */
export const FAIR_GAMES = 2 * (sum(STEPS) + ESTIMATE_PAIRS + AFTER_PAIRS);

/** A smaller handicap is preferred if its score falls short by no more than this. */
const NEAR_ENOUGH = 0.02;
/** None at all is preferred within this, which is about the search's own error. */
const NO_NEED = 0.03;
/** A score further than this from a half is not even. */
const EVEN = 0.08;

interface Choice {
  /** The first army's extra Fate, or if negative the second's. */
  readonly extra: number;
  /** The handicap that would tell the most if it were played next. */
  readonly next: number;
  /** How far from a half the best of all handicaps leaves the weaker army. */
  readonly shortfall: number;
  readonly obstacle: Fairness["obstacle"];
}

function choose(samples: readonly Sample[], options: Options): Choice {
  const predict = scorePredictor(samples, standardRates(options).fate);
  const sign = predict(0) <= 0.5 ? 1 : -1;
  const shortBy = range(MOST_EXTRA + 1).map((extra) => sign * (0.5 - predict(sign * extra)));
  const shortfall = Math.max(0, Math.min(...shortBy));
  const enough = shortBy.findIndex((short) => short <= shortfall + NEAR_ENOUGH);
  const miss = (extra: number): number => Math.abs(shortBy[extra] ?? Infinity);
  const nearest = miss(enough - 1) <= miss(enough) ? enough - 1 : enough;
  const extra = miss(0) <= NO_NEED ? 0 : nearest;
  return {
    extra: sign * extra,
    next: sign * (shortfall > NEAR_ENOUGH ? MOST_EXTRA : extra),
    shortfall,
    obstacle: miss(extra) <= EVEN ? null : shortfall > NEAR_ENOUGH ? "too-weak" : "too-coarse",
  };
}

interface Found extends Pick<Fairness, "options" | "obstacle"> {
  readonly pairsLeft: number;
}

async function search(matchUp: MightMatchUp, searching: Searching, budget: number): Promise<Found> {
  const { options } = matchUp;
  const samples: Sample[] = [];
  let choice: Choice = { extra: 0, next: 0, shortfall: 0, obstacle: null };
  let pairsLeft = budget;
  let from = 0;
  for (const [step, size] of STEPS.entries()) {
    const pairs = Math.min(size, pairsLeft);
    if (pairs === 0) break;
    const extra = choice.next;
    const trying = extra === 0 ? "no extra Fate" : `${Math.abs(extra)} more Fate`;
    searching.stage(`Trying ${trying} over ${count(options.rounds, "round")}`);
    // The first handicap meets the same dice as none did, which shows what the Fate itself is worth.
    if (step === 1 && extra !== 0) from = 0;
    const tried = { ...matchUp, options: withExtra(options, extra) };
    const seed = seedsOf(searching.seed).choosing;
    const games = (await playTrials(searching.play, [{ matchUp: tried, seed, pairs, from }])).flat(2);
    from += pairs;
    pairsLeft -= pairs;
    for (const { vp, wipeOut, share } of games)
      samples.push({ extra, margin: vp[0] - vp[1], wipeOut: wipeOut ? share : null });
    choice = choose(samples, options);

    // All the Fate allowed has been played, and falls short by more than the standard error of a score.
    const isHopeless = Math.abs(extra) === MOST_EXTRA && choice.shortfall > 0.5 / Math.sqrt(samples.length);
    if (!isHopeless || pairsLeft < FRESH_START) continue;
    const wiped = meanBy(games, ({ wipeOut, share }) => Number(wipeOut && share === (extra > 0 ? 0 : 1)));
    const easier = conceded(options, wiped);
    if (easier) return search({ ...matchUp, options: easier }, searching, pairsLeft);
  }
  return { options: withExtra(options, choice.extra), obstacle: choice.obstacle, pairsLeft };
}

/** The least extra starting Fate that evens two armies. A handicap in points stays, as the lists were built to it. */
export async function makeFair(matchUp: MightMatchUp, searching: Searching): Promise<Fairness> {
  for (const seed of Object.values(seedsOf(searching.seed))) {
    const cramped = deploymentProblem({ kind: "match-up", name: "", matchUp, seed, games: 2 * sum(STEPS) });
    if (cramped) throw new Error(cramped);
  }
  const { options, obstacle, pairsLeft } = await search(matchUp, searching, sum(STEPS));
  const isUnchanged = deepEqual(options, matchUp.options);
  searching.stage("Checking on fresh dice");
  const after = await estimate(
    { ...matchUp, options },
    searching,
    AFTER_PAIRS + (isUnchanged ? ESTIMATE_PAIRS : 0),
  );
  const before = isUnchanged ? after : await estimate(matchUp, searching);
  const games = 2 * (sum(STEPS) - pairsLeft) + after.games + (isUnchanged ? 0 : before.games);
  return { options, changed: !isUnchanged, obstacle, before, after, games };
}
