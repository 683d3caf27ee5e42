import { describe, expect, test } from "vitest";
import type { MatchUp, MightMatchUp } from "../../../src/lab/content/experiment";
import type { Sweep, SweepQuestion } from "../../../src/lab/content/sweep";
import type { Digest, Played } from "../../../src/lab/run/game/digest";
import { digestOf } from "../../../src/lab/run/games";
import { gridMatchUp, mightMatchUp } from "../../../src/lab/run/match-ups";
import { advantageOf, playTrials, seedsOf, type PlayAll } from "../../../src/lab/run/search/search";
import { dialOf, dialsOf } from "../../../src/lab/run/search/sweep/dials";
import { settingAt, settingsOf } from "../../../src/lab/run/search/sweep/settings";
import { sweep, sweepBudget } from "../../../src/lab/run/search/sweep/sweep";
import { asidesOf, leftOutSentences, sweepParagraph } from "../../../src/lab/words/sweep";
import { DEFAULT_OPTIONS, type Options } from "../../../src/might/rules/options";
import { pointsOf } from "../../../src/might/rules/warband";

const short = (changes: Partial<Options> = {}): MightMatchUp => ({
  ...mightMatchUp(undefined, { ...DEFAULT_OPTIONS, rounds: 1, ...changes }),
  bots: ["novice", "novice"],
});

function asking(dial: string, values: number[], changes: Partial<SweepQuestion> = {}): SweepQuestion {
  return { matchUp: short(), dial, values, games: 12, mend: true, ...changes };
}

const SEED = 5;
const really: PlayAll = (tasks) => Promise.resolve(tasks.map(({ series, index }) => digestOf(series, index)));
const SAMPLE = digestOf({ ...short(), seed: 1 }, 0) as Played;

/** Games whose margin is made up from the first side's Fate. Null is a fault. */
function pretend(marginOf: (fate: number, seed: number, index: number) => number | null): PlayAll {
  return (tasks) =>
    Promise.resolve(
      tasks.map(({ series, index }): Digest => {
        const margin = marginOf((series.options as Options).startingFateA!, series.seed, index);
        if (margin === null) return { fault: { kind: "exception", detail: "a bot threw" } };
        return { ...SAMPLE, vp: [margin, 0], share: margin === 0 ? 0.5 : margin > 0 ? 1 : 0 };
      }),
    );
}

function run(question: SweepQuestion, play: PlayAll, show: (soFar: Sweep) => void = () => undefined) {
  return sweep(question, { seed: SEED, play, stage: () => undefined }, show);
}

describe("dials", () => {
  test.each<MatchUp>([mightMatchUp(), gridMatchUp()])(
    "each of the $game game's turns its own number",
    (matchUp) => {
      const dials = dialsOf(matchUp);
      expect(new Set(dials.map(({ id }) => id)).size).toBe(dials.length);
      for (const { id, bounds, turnedTo } of dials)
        expect(dialOf(turnedTo(bounds.most), id)?.now, id).toBe(bounds.most);
    },
  );

  test("identical fighters change together, and nobody else does", () => {
    const dial = dialsOf(short()).find(({ label }) => label === "Might of Disciple ×3")!;
    const { armies } = dial.turnedTo(2) as MightMatchUp;
    expect(armies[0].fighters.map(({ might }) => might)).toEqual([16, 24, 11, 11, 10, 10, 2, 2, 2]);
    expect(armies[1]).toEqual(short().armies[1]);
  });
});

describe("a value at which a warband breaks the limits", () => {
  test("is trimmed for a surcharge, on that side alone", () => {
    const question = asking("class/surcharge/soldier", [0, 3]);
    const { matchUp, mended } = settingAt(question, 3);
    const { armies, options } = matchUp as MightMatchUp;
    expect([settingAt(question, 0).mended, mended]).toEqual([null, "trimmed"]);
    expect(armies[0]).toEqual(short().armies[0]);
    expect([pointsOf(armies[1], options), pointsOf(armies[1], DEFAULT_OPTIONS)]).toEqual([100, 88]);
  });

  test("keeps a fighter's Might, and waives them", () => {
    const { matchUp, mended } = settingAt(asking("fighter/0/0", [16, 30]), 30);
    const { armies, options } = matchUp as MightMatchUp;
    expect([mended, options.waiveLimits, pointsOf(armies[0], options)]).toEqual(["waived", true, 114]);
  });

  test("is otherwise left out, with its cause and at no cost", () => {
    const question = asking("fighter/0/0", [10, 16, 30], { mend: false });
    expect(settingsOf(question, SEED).leftOut).toEqual([
      { at: 30, cause: expect.stringContaining("114") as string },
    ]);
    expect(sweepBudget(question)).toBe(36);
  });
});

test("values that the rules forbid are left out", () => {
  const question = asking("rule/shrineCount", [3, 4, 5], { matchUp: short({ mirroredShrines: true }) });
  const { legal, leftOut } = settingsOf(question, SEED);
  expect(legal.map(({ at }) => at)).toEqual([3, 5]);
  expect(leftOutSentences(leftOut)).toEqual([expect.stringMatching(/^4 is left out\. .*irrored/)]);
});

test("each point is its own match-up on the same seed, across rounds", async () => {
  const lone = { name: "Lone", fighters: short().armies[0].fighters.slice(-1) };
  const duel = (changes?: Partial<Options>): MightMatchUp => ({ ...short(changes), armies: [lone, lone] });
  const { points } = await run(asking("rule/startingFateA", [0, 20], { matchUp: duel() }), really);
  const trials = [0, 20].map((startingFateA) => ({
    matchUp: duel({ startingFateA }),
    seed: SEED,
    pairs: 6,
  }));
  const alone = (await playTrials(really, trials)).map((pairs) => advantageOf(pairs));
  expect(points.map(({ result }) => result)).toEqual(alone);
  expect(alone[1]!.margin.value).toBeGreaterThan(alone[0]!.margin.value);
});

test("the most even value is quoted from fresh seeds, within the budget", async () => {
  const question = asking("rule/startingFateA", [6, 10, 14]);
  const shown: number[] = [];
  let games = 0;
  const play = pretend((fate, seed) => {
    games++;
    return seed === seedsOf(SEED).fresh ? -7 : fate - 10;
  });
  const answer = await run(question, play, (soFar) => shown.push(soFar.games));
  expect(answer.evenest).toMatchObject({ at: 10, fresh: { score: { value: 0 }, margin: { value: -7 } } });
  expect([shown, games, sweepBudget(question)]).toEqual([[10, 12], 48, 48]);
  const paragraph = sweepParagraph({ question, sweep: answer, label: "Fate", picked: answer.points[1]! });
  expect(paragraph).toMatch(
    /most even value is 10\. In 12 games there on fresh seeds, Dragon Temple scored 0% .* still uneven/,
  );
  expect(paragraph).not.toContain("50%");
});

test("small margins are not even if they always lean one way", async () => {
  const play = pretend((fate, _, index) => (fate === 6 ? 1 : index % 4 < 2 ? 20 : -16));
  expect((await run(asking("rule/startingFateA", [6, 10]), play)).evenest?.at).toBe(10);
});

test("a game that can't be finished costs only its value", async () => {
  const question = asking("rule/startingFateA", [6, 10, 14]);
  const answer = await run(
    question,
    pretend((fate, _, index) => (fate === 10 && index === 11 ? null : 1)),
  );
  expect(answer.points.map(({ at }) => at)).toEqual([6, 14]);
  expect(answer.leftOut).toEqual([{ at: 10, cause: "A game could not be finished (a bot threw)." }]);
  expect(asidesOf(answer)).toEqual([expect.stringContaining("Every value gave the same result")]);
  await expect(
    run(
      question,
      pretend(() => null),
    ),
  ).rejects.toThrow(/no value could be played.*a bot threw/);
  const unchecked = await run(
    question,
    pretend((fate, seed) => (seed === SEED ? fate - 14 : null)),
  );
  expect(unchecked.evenest).toEqual({ at: 14, fresh: null });
});
