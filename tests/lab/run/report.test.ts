import { expect, test } from "vitest";
import type { Experiment, MightMatchUp } from "../../../src/lab/content/experiment";
import { gameAt, gamesIn, seriesOf } from "../../../src/lab/run/experiment";
import { findingsOf } from "../../../src/lab/run/findings";
import { digestOf } from "../../../src/lab/run/games";
import { mightMatchUp } from "../../../src/lab/run/match-ups";
import { addGame, emptyTally } from "../../../src/lab/run/tally";
import { scoreText } from "../../../src/lab/words/figures";
import { reportOf } from "../../../src/lab/words/report";
import { WARBANDS } from "../../../src/might/content/warbands";

const usual = mightMatchUp();
const matchUp: MightMatchUp = {
  ...usual,
  bots: ["novice", "novice"],
  options: { ...usual.options, rounds: 1 },
};
const common = { name: "Short", seed: 3, games: 2, matchUp };

function reported(experiment: Experiment) {
  const tally = emptyTally(experiment);
  expect(reportOf(experiment, findingsOf(tally))).toBeNull();
  for (let n = 0; n < gamesIn(experiment); n++) {
    const game = gameAt(experiment, n);
    addGame(tally, game, digestOf(seriesOf(experiment)[game.series]!, game.index));
  }
  const findings = findingsOf(tally);
  const { picture, paragraph } = reportOf(experiment, findings)!;
  return { findings, picture, paragraph, rows: picture.chart.kind === "rows" ? picture.chart.rows : [] };
}

test("a match-up is told with its rules, its players and its score", () => {
  const { findings, paragraph, rows } = reported({ ...common, kind: "match-up" });
  const { score, first, edge } = findings.series[0]!;
  expect(rows.map((row) => row.score)).toEqual([score, first.score, edge.score]);
  expect(paragraph).toContain(
    `House rules, played by Novice. Dragon Temple scored ${scoreText(score)} against Invaders in 2 games.`,
  );
});

test("a what-if names its change, and gives both halves", () => {
  const changed = { ...matchUp, options: { ...matchUp.options, startingFateA: 60 } };
  const { findings, picture, paragraph, rows } = reported({ ...common, kind: "what-if", changed });
  expect(rows.map(({ score }) => score)).toEqual(findings.series.map((series) => series!.score));
  expect(picture.subtitle).toMatch(/The change: First side’s Fate.*60/);
  expect(paragraph).toContain("With the change, Dragon Temple scored 100%");
});

test("a round robin lists every entrant, the best first", () => {
  const list = WARBANDS.slice(0, 3).map(({ warband }) => warband);
  const { findings, paragraph, rows } = reported({
    ...common,
    kind: "round-robin",
    entrants: { kind: "warbands", list },
  });
  const { standings } = findings.roundRobin!;
  list.forEach(({ name }, n) => expect(paragraph).toContain(`${name} ${scoreText(standings[n]!.score)}`));
  expect(rows.map(({ score }) => score.value)).toEqual(
    standings.map((each) => each!.score.value).sort((a, b) => b - a),
  );
});
