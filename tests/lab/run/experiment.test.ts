import { expect, test } from "vitest";
import { stateOf, type Match } from "../../../src/base/match/match";
import type { Grid } from "../../../src/grid/rules/game";
import type { Experiment, MatchUp } from "../../../src/lab/content/experiment";
import { gameAt, gamesIn, seriesOf } from "../../../src/lab/run/experiment";
import type { Played } from "../../../src/lab/run/game/digest";
import { playGame, replay } from "../../../src/lab/run/games";
import { gridMatchUp, mightMatchUp, trialOf } from "../../../src/lab/run/match-ups";
import { seenFrom } from "../../../src/lab/run/might/report";
import { problemsOf } from "../../../src/lab/run/problems";
import { contenderNames } from "../../../src/lab/words/names";
import { DRAGON_TEMPLE, INVADERS } from "../../../src/might/content/warbands";
import { EDGES, fromEdge } from "../../../src/might/rules/board";
import type { Might } from "../../../src/might/rules/game";
import { defaultOptions } from "../../../src/might/rules/options";
import { scoreOf } from "../../../src/might/rules/victory";

const bots = ["novice", "novice"] as const;
const might = { ...mightMatchUp(), bots };
const grid = { ...gridMatchUp(), bots };
const of = (matchUp: MatchUp) => ({ kind: "match-up", name: "", seed: 1, games: 3, matchUp }) as const;
const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const traits = { kind: "traits", list: ["swift", "devout"] } as const;

test("a Might game's digest agrees with the game played again, and an army keeps what is its own", () => {
  const options = { ...might.options, missions: "themed", standardVp: true, startingFateA: 9 } as const;
  const series = { ...might, options, missions: [["claim-lz"], ["looters", "hold-out"]], seed: 5 } as const;
  const digest = playGame(series, 1).digest as Played;
  const match = replay(series, 1, "again") as Match<Might>;
  const state = stateOf(match);
  expect(match.record.opening.state.fate).toEqual({ A: 6, B: 9 });
  expect(state.missions.map(({ attacker, name }) => `${attacker} ${name}`)).toEqual([
    "A looters",
    "A hold-out",
    "B claim-lz",
  ]);
  expect(digest.vp).toEqual([scoreOf(state).B, scoreOf(state).A]);
  expect(digest.sources.map((each) => sum(Object.values(each)))).toEqual(digest.vp);
  const invaders = state.fighters.filter(({ side }) => side === "A");
  const lost = sum(invaders.map(({ cost, might }) => cost - might));
  expect(lost).toBeGreaterThan(0);
  expect(sum(digest.armies[0].map(({ damage }) => damage))).toBe(lost);
  expect(digest.armies[1].map(({ died }) => died !== null)).toEqual(invaders.map(({ might }) => might === 0));
  const sideAt = (kind: string) => {
    const { step } = match.moments.find((moment) => moment.state.step.kind === kind)!.state;
    return "side" in step ? step.side : null;
  };
  expect([digest.first, digest.edge].map((who) => "BA"[who])).toEqual([sideAt("activate"), sideAt("edge")]);
});

test("a grid game's digest agrees with the game played again", () => {
  const series = { ...grid, seed: 2 };
  const digest = playGame(series, 0).digest as Played;
  const { points, figures } = stateOf(replay(series, 0, "again") as Match<Grid>);
  expect(digest.sources.map((each) => sum(Object.values(each)))).toEqual([points.A, points.B]);
  const deeds = digest.armies.flat();
  expect(sum(deeds.map(({ damage }) => damage))).toBe(
    sum(figures.map(({ fullLife, life }) => fullLife - life)),
  );
  expect(deeds.map(({ died }) => died !== null)).toEqual(figures.map(({ life }) => life === 0));
  expect(sum(deeds.map(({ kills }) => kills))).toBeGreaterThan(0);
});

test("deaths are turned, not mirrored, to put the army's own edge last", () => {
  expect(EDGES.map((edge) => seenFrom(edge, fromEdge(edge, 6, 3)))).toEqual(
    [0.75, 0.75, 0.25, 0.25].map((x) => ({ x, y: 0.875 })),
  );
});

test("traits and missions are played each way round, on the same seeds", () => {
  const legs = seriesOf({ ...of(might), kind: "round-robin", entrants: traits });
  expect(legs.map((leg) => contenderNames(leg))).toEqual([
    ["Dragon Temple (Swift)", "Invaders (Devout)"],
    ["Invaders (Swift)", "Dragon Temple (Devout)"],
  ]);
  expect(legs[0]!.seed).toBe(legs[1]!.seed);
  const entrants = { kind: "missions", list: ["looters", "sabotage"] } as const;
  expect(seriesOf({ ...of(might), kind: "round-robin", entrants })[1]).toMatchObject({
    armies: [INVADERS, DRAGON_TEMPLE],
    missions: [["looters"], ["sabotage"]],
    options: { missions: "themed", rounds: 5 },
  });
});

test("every game is handed out once, a pair from each series in turn", () => {
  const experiment = { ...trialOf(INVADERS), games: 3 };
  const games = Array.from({ length: gamesIn(experiment) }, (_, n) => gameAt(experiment, n));
  expect(games.map(({ series, index }) => `${series}.${index}`).join(" ")).toBe(
    "0.0 0.1 1.0 1.1 0.2 0.3 1.2 1.3",
  );
});

test.each<[Experiment, string]>([
  [{ ...of(might), games: 0 }, "The number of games must be a whole number from 1 to 100000."],
  [of({ ...might, battlefields: [] }), "Pick at least one battlefield."],
  [of({ ...grid, maps: [] }), "Pick at least one map."],
  [trialOf({ name: "Nobody", fighters: [] }), "Nobody: A warband needs at least one fighter."],
  [
    of({ ...mightMatchUp(undefined, defaultOptions("competitive")), missions: [[], ["looters"]] }),
    "Invaders: pick 2 different missions, or leave them to the computer.",
  ],
  [{ ...of(might), kind: "what-if", changed: grid }, "Both halves of a what-if must be of the same game."],
  [{ ...of(grid), kind: "round-robin", entrants: traits }, "The grid game has no traits."],
  [
    { ...of(might), kind: "round-robin", entrants: { ...traits, list: ["swift"] } },
    "Pick from 2 to 12 traits for a round robin.",
  ],
])("an experiment that can't be run says why: %#", (experiment, problem) => {
  expect(problemsOf(experiment)).toEqual([problem]);
});

test("the usual experiments have no problem", () => {
  expect([of(might), of(grid), trialOf(INVADERS)].flatMap(problemsOf)).toEqual([]);
});
