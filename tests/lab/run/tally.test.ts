import { expect, test } from "vitest";
import { pick, seededRandom } from "../../../src/base/core/dice";
import type { Experiment } from "../../../src/lab/content/experiment";
import { fightersCsv, gamesCsv } from "../../../src/lab/run/csv";
import { gameAt, gamesIn } from "../../../src/lab/run/experiment";
import { findingsOf } from "../../../src/lab/run/findings";
import type { Digest, Played } from "../../../src/lab/run/game/digest";
import { mightMatchUp, trialOf } from "../../../src/lab/run/match-ups";
import { meanFrom } from "../../../src/lab/run/statistics";
import { addGame, emptyTally } from "../../../src/lab/run/tally";
import {
  marginSentence,
  roundRobinSentence,
  scoreSentence,
  whatIfSentence,
} from "../../../src/lab/words/findings";
import { verdictOf } from "../../../src/lab/words/verdict";

const recruit = { name: "=Guard", class: "soldier", might: 5 } as const;
const band = (name: string) => ({ name, fighters: [recruit, recruit] });
const matchUp = mightMatchUp([band("Reds"), band("Blues")]);
const single = { kind: "match-up", name: "", seed: 1, matchUp } as const;
const whatIf = { ...single, kind: "what-if", changed: mightMatchUp([band("Reds"), band("Greens")]) } as const;

/** Won by this margin, all of it in Fate. One of the Reds kills one of the Blues, by the Blues' own edge. */
function game(margin: number, changes: Partial<Played> = {}): Played {
  const idle = { side: "A", damage: 0, kills: 0, died: null } as const;
  return {
    fault: null,
    share: (Math.sign(margin) + 1) / 2,
    vp: [20 + margin, 20],
    sources: [
      { fate: 18 + margin, kills: 2 },
      { fate: 18, kills: 2 },
    ],
    wipeOut: false,
    first: 0,
    edge: 1,
    armies: [
      [{ ...idle, damage: 5, kills: 1 }, idle],
      [idle, { ...idle, died: { x: 0, y: 1 } }],
    ],
    ...changes,
  };
}

const idlers = Array.from({ length: 16 }, () => game(0).armies[0][1]!);

type Design = Experiment extends infer Each ? (Each extends Experiment ? Omit<Each, "games"> : never) : never;

function tallied(design: Design, games: number, digestAt: (index: number, series: number) => Digest) {
  const experiment = { ...design, games };
  const tally = emptyTally(experiment);
  for (let n = 0; n < gamesIn(experiment); n++) {
    const at = gameAt(experiment, n);
    addGame(tally, at, digestAt(at.index, at.series));
  }
  return tally;
}

const cycling = (games: number, ...margins: number[]) =>
  findingsOf(tallied(single, games, (index) => game(margins[index % margins.length]!))).series[0]!;

test("the interval counts pairs, and a clean sweep is not a certainty", () => {
  expect(cycling(400, 1, 1, -1, -1).score.interval[1]).toBeCloseTo(0.569, 3);
  expect(cycling(400, 1, -1, -1, 1).score.interval[1]).toBeLessThan(0.52);
  expect(cycling(4, 1).score.interval[0]).toBeLessThan(0.35);
  expect(cycling(4, 1).margin.withinNoise).toBe(true);
  expect(scoreSentence(cycling(4, 1))).toContain("within noise");
  expect(scoreSentence(cycling(40, -1))).toContain("Blues is ahead, beyond noise");
});

test.each([3, 10, 50])("the interval of a mean from %i seeds holds the truth 95 times in 100", (n) => {
  const random = seededRandom(n);
  const roll = () => [1, 2, 3].reduce((sum) => sum + pick([-9, -3, 0, 3, 9], random), 0);
  const held = Array.from({ length: 2000 }, () => {
    const values = Array.from({ length: n }, roll);
    const total = values.reduce((sum, value) => sum + value);
    const [low, high] = meanFrom({ total, squares: values.reduce((sum, v) => sum + v * v, 0) }, n).interval;
    return low <= 0 && high >= 0;
  }).filter(Boolean).length;
  expect(held).toBeGreaterThan(1870);
  expect(held).toBeLessThan(1950);
});

test("a series' findings are those of its games", () => {
  const found = cycling(4, 6, 0, -2, 4);
  expect(found).toMatchObject({
    wins: 2,
    draws: 1,
    losses: 1,
    score: { value: 0.625 },
    margin: { value: 2 },
    first: { score: { value: 0.625 }, margin: { value: 2 } },
    edge: { score: { value: 0.375 }, margin: { value: -2 } },
    sources: [
      { name: "Fate", vp: [{ value: 20 }, { value: 18 }], difference: { value: 2 } },
      { name: "Kills", difference: { value: 0 } },
    ],
    closest: [{ index: 1 }, { index: 2 }, { index: 3 }],
    lopsided: [{ index: 0, vp: [26, 20] }, { index: 3 }, { index: 2 }],
  });
  expect(found.margins.map(({ margin }) => margin)).toEqual([-2, 0, 4, 6]);
  expect(found.armies[0].fighters).toMatchObject([
    { count: 2, damage: { value: 2.5 }, kills: { value: 0.5 }, perPoint: { damage: { value: 0.5 } } },
  ]);
  expect(found.armies[1].fighters[0]!.survival.value).toBe(0.5);
  expect(found.armies[1].deaths[11]![0]).toBe(4);
});

test("the order of arrival changes nothing, and a stop keeps whole seeds only", () => {
  const digestAt = (index: number, series: number) => game(((index * 7 + series * 3) % 11) - 5);
  const experiment = { ...whatIf, games: 100 };
  const random = seededRandom(1);
  const order = Array.from({ length: 43 }, (_, n) => ({ n, key: random() })).sort((a, b) => a.key - b.key);
  const stopped = emptyTally(experiment);
  for (const at of order.map(({ n }) => gameAt(experiment, n)))
    addGame(stopped, at, digestAt(at.index, at.series));
  const whole = tallied(whatIf, 20, digestAt);
  expect(findingsOf(stopped).games).toBe(40);
  expect(findingsOf(stopped)).toEqual(findingsOf(whole));
  expect(gamesCsv(stopped)).toBe(gamesCsv(whole));
  expect(whole.fixtures[0]!.waiting.size).toBe(0);
});

test("a fault leaves out every game on its seed", () => {
  const digests = [game(1), game(0), { fault: { kind: "stall", detail: "stuck" } } as const, game(-1)];
  expect(findingsOf(tallied(single, 4, (index) => digests[index]!))).toMatchObject({
    games: 2,
    faults: 1,
    fault: { series: 0, index: 2, detail: "stall: stuck" },
    series: [{ score: { value: 0.75 } }],
  });
});

test("a what-if is paired, so it sees a small change through a wide spread", () => {
  const found = findingsOf(tallied(whatIf, 40, (index, series) => game((index % 4 < 2 ? 15 : -15) + series)));
  expect(found.series.map((each) => each!.margin.withinNoise)).toEqual([true, true]);
  expect(found.whatIf!.difference.margin.value).toBe(1);
  expect(whatIfSentence(found.whatIf!)).toContain(
    "The score is within noise, but the margin is beyond noise.",
  );
});

test("a round robin pools each meeting's legs, and each entrant's meetings", () => {
  const entrants = { kind: "traits", list: ["swift", "devout", "stalwart"] } as const;
  const margins = [4, 2, 6, 6, 1, -1];
  const { matrix, standings, ...rest } = findingsOf(
    tallied({ ...single, kind: "round-robin", entrants }, 40, (_, series) => game(margins[series]!)),
  ).roundRobin!;
  expect(matrix.map((row) => row.map((cell) => cell?.margin.value))).toEqual([
    [undefined, 3, 6],
    [-3, undefined, 0],
    [-6, 0, undefined],
  ]);
  expect(matrix[2]![0]).toMatchObject({ games: 80, series: [2, 3], score: { value: 0 } });
  expect(standings.map((each) => each!.score.value)).toEqual([1, 0.25, 0.25]);
  expect(roundRobinSentence({ matrix, standings, ...rest })).toContain(
    "Swift is above 50%; Devout and Stalwart are below 50%",
  );
});

test.each<[(series: number, index: number) => Played, RegExp]>([
  [() => game(3), /^Strong: .* 100% .*, mainly because it ends with more Fate, by 3\.0 VP a game\.$/],
  [
    () =>
      game(-4, {
        sources: [
          { fate: 9, kills: 2 },
          { fate: 7, kills: 8 },
        ],
      }),
    /^Weak: .*, mainly because it loses more fighters than it kills, by 6\.0 VP a game\.$/,
  ],
  [(series) => game(series ? 2 : -2), /^Too close to call: .*100% against Greens and 0% against Blues\.$/],
  [
    (_, index) => game(index % 20 < 11 ? 12 : -1),
    /^Perhaps strong: .*within noise, but it is ahead on VP, mainly .*Fate/,
  ],
])("the verdict names its main cause: %#", (digestAt, sentence) => {
  expect(verdictOf(findingsOf(tallied(whatIf, 40, (index, series) => digestAt(series, index))))).toMatch(
    sentence,
  );
});

test("a wipe-out is lopsided and never close, whatever its VP", () => {
  const [alive, dead] = game(0).armies[1];
  const wipeOut = (share: number, left: number) =>
    game(0, {
      share,
      vp: [0, 0],
      wipeOut: true,
      armies: [
        [alive!, left > 1 ? alive! : dead!],
        [dead!, dead!],
      ],
    });
  const games = [wipeOut(1, 1), game(9), wipeOut(0, 2), game(-2)];
  const found = findingsOf(tallied(single, 4, (index) => games[index]!)).series[0]!;
  expect(found.closest.map(({ index }) => index)).toEqual([3, 1]);
  expect(found.lopsided).toMatchObject([
    { index: 2, wipeOut: { by: 1 } },
    { index: 0, wipeOut: { by: 0 } },
    { index: 1 },
  ]);
  expect(marginSentence(found)).toContain("2 games ended in a wipe-out");
});

test("a what-if's tables say which half each row is of, and what changed", () => {
  const changed = { ...matchUp, options: { ...matchUp.options, rounds: 6 } };
  const tally = tallied({ ...whatIf, changed }, 2, () => game(1));
  for (const csv of [gamesCsv(tally), fightersCsv(tally)]) {
    const rows = csv
      .trim()
      .split("\r\n")
      .map((row) => row.split(",").slice(-2).join());
    expect([...new Set(rows)]).toEqual(["Half,Change", "As it is,", "With the change,Rounds: 6"]);
  }
});

test("the halves of Test this warband are named for their opponents", () => {
  const tally = tallied(trialOf(band("Reds")), 2, () => game(1, { armies: [idlers, idlers] }));
  expect(gamesCsv(tally)).toMatch(/Against Dragon Temple.*Against Invaders/s);
  expect(gamesCsv(tally)).not.toContain("As it is");
});

test("a table for a spreadsheet with decimal commas holds no point", () => {
  const tally = tallied(single, 2, () => game(0));
  expect(fightersCsv(tally, ",").split("\r\n")[1]).toMatch(/^1;2;Reds;'=Guard;2;5;2,5;[^.]*$/);
  expect(gamesCsv(tally, ",").split("\r\n")[1]).toContain(";Veteran;0,5;20;");
});

test("the CSV has a row for each game and fighter, and no formula", () => {
  const tally = tallied(single, 2, (index) => game(index ? -3 : 0));
  expect(gamesCsv(tally).split("\r\n")[2]).toMatch(
    /^1,2,\d+,Reds,Blues,Reds,Blues,Veteran,Veteran,0,17,20,-3,Reds,Blues$/,
  );
  expect(fightersCsv(tally).split("\r\n")[1]).toMatch(/^1,2,Reds,'=Guard,2,5,2\.5,/);
});
