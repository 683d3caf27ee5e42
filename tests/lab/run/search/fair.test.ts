import { expect, test } from "vitest";
import { seededRandom } from "../../../../src/base/core/dice";
import type { Digest } from "../../../../src/lab/run/game/digest";
import { seatingOf } from "../../../../src/lab/run/game/series";
import { mightMatchUp } from "../../../../src/lab/run/match-ups";
import { estimate } from "../../../../src/lab/run/search/fair/estimate";
import { makeFair } from "../../../../src/lab/run/search/fair/fair";
import { seedsOf, type Task } from "../../../../src/lab/run/search/search";
import { remedyText } from "../../../../src/lab/words/fair";
import { optionProblems } from "../../../../src/might/rules/option-bounds";
import {
  DEFAULT_OPTIONS,
  fateHandicap,
  startingFateFor,
  type Options,
} from "../../../../src/might/rules/options";
import { standardRates } from "../../../../src/might/rules/victory";

interface World {
  /** The first army's mean margin with equal Fate. */
  readonly lead: number;
  readonly luck?: number;
  /** The first army is wiped out if the game lasts this long. */
  readonly wipedIn?: number;
}

/** A game whose even handicap is known: the margin is the lead, the extra Fate and some luck. */
function gameIn({ lead, luck = 8, wipedIn = Infinity }: World, { series, index }: Task): Digest {
  if (series.game !== "might") throw new Error("Not a Might game");
  const { options } = series;
  const random = seededRandom(seatingOf(series, index).seed);
  const extra = startingFateFor(options, "A") - startingFateFor(options, "B");
  const swing = Math.round(luck * (random() + random() - 1)) * (index % 2 ? 1 : -1);
  const margin = lead + extra * standardRates(options).fate + swing;
  const wipeOut = options.rounds >= wipedIn;
  const share = wipeOut ? 0 : (1 + Math.sign(margin)) / 2;
  return {
    fault: null,
    share,
    vp: [margin, 0],
    sources: [{}, {}],
    wipeOut,
    first: 0,
    edge: 0,
    armies: [[], []],
  };
}

async function fairIn(world: World, rules: Partial<Options> = {}) {
  const matchUp = mightMatchUp(undefined, { ...DEFAULT_OPTIONS, ...rules });
  const asked: Task[] = [];
  const play = (tasks: readonly Task[]) => {
    asked.push(...tasks);
    return Promise.resolve(tasks.map((task) => gameIn(world, task)));
  };
  const found = await makeFair(matchUp, { seed: 3, play, stage: () => undefined });
  expect(found.games).toBe(asked.length);
  expect(found.games).toBeLessThanOrEqual(600);
  expect(optionProblems(found.options)).toEqual([]);
  return { ...found, matchUp, asked, play, said: remedyText(matchUp, found) };
}

test.each([
  [-7, "A", "Dragon Temple starts with 7 more Fate: 13 against 6."],
  [30, "B", "Invaders starts with 30 more Fate: 36 against 6."],
  [-97, "A", "Dragon Temple starts with 97 more Fate: 99 against 2."],
])("a lead of %i is made up to side %s", async (lead, side, words) => {
  const { options, after, said } = await fairIn({ lead });
  expect(fateHandicap(options)).toEqual({ side, extra: Math.abs(lead) });
  expect(after.score.value).toBe(0.5);
  expect(said).toBe(words);
});

test("the figures are from seeds that had no part in the choice, and `before` is New game's estimate", async () => {
  const { asked, before, after, matchUp, play } = await fairIn({ lead: -3 });
  const seeds = asked.map(({ series, index }) => seatingOf(series, index).seed);
  const fresh = new Set(seeds.splice(-(before.games + after.games)));
  expect(seeds.filter((seed) => fresh.has(seed))).toEqual([]);
  expect(asked.at(-1)?.series.seed).toBe(seedsOf(3).fresh);
  expect(before.score.value).toBeLessThan(0.35);
  expect(await estimate(matchUp, { seed: 3, play })).toEqual(before);
});

test("a small change to a pair that looked even says so", async () => {
  const { matchUp, ...found } = await fairIn({ lead: -4 });
  const before = { ...found.before, score: { ...found.before.score, withinNoise: true } };
  expect(remedyText(matchUp, { ...found, before })).toBe(
    `${found.said} They were already too close to call, so this may not be needed.`,
  );
});

test("an even pair is left alone", async () => {
  const { options, changed, said } = await fairIn({ lead: 0 });
  expect([options, changed, said]).toEqual([DEFAULT_OPTIONS, false, "These two need no handicap."]);
});

test("a handicap in Fate is replaced, and one in points stays", async () => {
  const { options, before } = await fairIn({ lead: -4 }, { startingFateB: 20, pointsB: 120 });
  expect(options).toEqual({ ...DEFAULT_OPTIONS, startingFateA: 10, pointsB: 120 });
  expect(before.score.value).toBe(0);
  expect((await fairIn({ lead: 0 }, { startingFateA: 20 })).said).toBe("Both start with the same Fate.");
  expect((await fairIn({ lead: -4 }, { startingFateA: 10 })).said).toMatch(/^The handicap is right as it is/);
});

test("an army that is wiped out, whatever its VP, has fewer rounds to survive", async () => {
  const { options, after, said } = await fairIn({ lead: -5, wipedIn: 3 });
  expect(options).toEqual({ ...DEFAULT_OPTIONS, rounds: 2, startingFateA: 11 });
  expect(after.score.value).toBe(0.5);
  expect(said).toContain("Fate alone was not enough, so the game lasts 2 rounds, not 4.");
});

test("Fate is made to score where it would otherwise do nothing", async () => {
  const { options, said } = await fairIn({ lead: 5 }, { missions: "competitive" });
  expect(options).toMatchObject({ standardVp: true, rounds: 4, startingFateB: 11 });
  expect(said).toContain("Fate and kills score VP");
});

test.each([
  [{ lead: -5, wipedIn: 1 }, {}, "too-weak"],
  [{ lead: -500 }, { rounds: 20 }, "too-weak"],
  [{ lead: -25, luck: 2 }, { fateVp: 50 }, "too-coarse"],
])("it says so when nothing evens them (%#)", async (world, rules, why) => {
  const { obstacle, said } = await fairIn(world, rules);
  expect(obstacle).toBe(why);
  expect(said).toMatch(/^No handicap/);
});
