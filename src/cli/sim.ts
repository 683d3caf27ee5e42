import { InvalidArgumentError, Option, type Command } from "commander";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LEVELS, type Level } from "../base/core/level";
import { count } from "../base/words/numbers";
import { capital } from "../base/words/phrase";
import { shownName } from "../base/words/shown-name";
import { FORCES } from "../grid/content/forces";
import type { Experiment, MatchUp, Two } from "../lab/content/experiment";
import { gamesIn } from "../lab/run/experiment";
import { findingsOf } from "../lab/run/findings";
import { seatingOf } from "../lab/run/game/series";
import { deploymentProblem } from "../lab/run/problems";
import { UNKNOWN_SHARE } from "../lab/run/statistics";
import { addGame, emptyTally } from "../lab/run/tally";
import { WARBANDS } from "../might/content/warbands";
import { causeOf } from "./file-errors";
import { reporting, rulesOption, seedOption, whole, workersOption } from "./flags";
import { printable } from "./input";
import { playSeries } from "./play-all";
import { RULES_HELP } from "./rules";
import { idsOf, matchUpFor, type MatchUpFlags } from "./sim-match-up";
import type { SimAnswer } from "./sim-worker";

interface Flags extends MatchUpFlags {
  readonly seed: number;
  readonly save?: string;
  readonly games: number;
  readonly workers: number;
  readonly json?: true;
}

interface Report {
  readonly games: number;
  readonly score: number;
  readonly interval: Two<number>;
  /** The score of whoever picked the edge. */
  readonly edge: number;
  readonly faults: number;
  readonly seconds: number;
}

export function addSimCommand(program: Command): void {
  program
    .command("sim")
    .summary("play the computer against itself, and score the games")
    .description(
      "Play pairs of games on one seed and battlefield, with the seats swapped. Exits 1 after a fault.",
    )
    .addOption(new Option("--game <game>", "which game").choices(["might", "grid"]).default("might"))
    .option("--a <warband>", "a ready-made warband or force, or a file (default: the first below)")
    .option("--b <warband>", "its enemy (default: the second below)")
    .addOption(
      new Option("--bots <first,second>", `two of ${LEVELS.join(", ")}`)
        .argParser(parseBots)
        .default(["veteran", "veteran"], "veteran,veteran"),
    )
    .addOption(rulesOption())
    .option("--missions", "play with secret missions")
    .option("--games <number>", "how many games, rounded up to whole pairs", whole(1, 1_000_000), 100)
    .addOption(seedOption())
    .addOption(workersOption())
    .option("--save <folder>", "write each game there, as a file that the app can import", parseFolder)
    .option("--json", "print JSON")
    .addHelpText(
      "after",
      `\nWarbands: ${idsOf(WARBANDS)}\n${RULES_HELP}\nForces, for the grid game: ${idsOf(FORCES)}`,
    )
    .action(reporting(simulate));
}

function parseBots(text: string): [Level, Level] {
  const levels = text.split(",").map((name) => LEVELS.find((level) => level === name.trim().toLowerCase()));
  const [first, second] = levels;
  if (first && second && levels.length === 2) return [first, second];
  throw new InvalidArgumentError(`Give two of ${LEVELS.join(", ")}, such as veteran,novice.`);
}

/** A terminal's line is rewritten after every game; a log gets a line for each tenth. */
function showProgress(done: number, games: number): void {
  const line = `${done} of ${games} games`;
  if (process.stderr.isTTY) process.stderr.write(`${line}${done === games ? "\n" : "\r"}`);
  else if (done % Math.ceil(games / 10) === 0 || done === games) console.error(line);
}

function summary({ bots, armies }: MatchUp, { games, score, interval, faults, seconds }: Report): string {
  const [first, second] =
    bots[0] === bots[1]
      ? [shownName(armies[0].name), shownName(armies[1].name)]
      : [capital(bots[0]), capital(bots[1])];
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  return printable(
    `${first} scored ${percent(score)} against ${second} (95% interval ${interval.map(percent).join(" to ")}). ` +
      `${count(games, "game")}, ${count(faults, "fault")}, ${seconds.toFixed(1)} s.`,
  );
}

function parseFolder(text: string): string {
  if (text.trim() !== "") return text;
  throw new InvalidArgumentError("Give the name of a folder.");
}

function saving(path: string, write: () => void): void {
  try {
    write();
  } catch (cause) {
    throw new Error(`Cannot save games in "${path}": ${causeOf(cause, "write")}`, { cause });
  }
}

async function simulate(flags: Flags): Promise<void> {
  const matchUp = await matchUpFor(flags);
  const { seed, save, workers } = flags;
  const experiment: Experiment = { kind: "match-up", name: "", matchUp, seed, games: flags.games };
  const series = { ...matchUp, seed };
  const games = gamesIn(experiment);
  const cramped = deploymentProblem(experiment);
  if (cramped) throw new Error(cramped);
  if (games > flags.games) console.error(`note: Games come in pairs, so ${games} will be played.`);
  if (save !== undefined) saving(save, () => mkdirSync(save, { recursive: true }));

  const began = performance.now();
  const tally = emptyTally(experiment);
  let done = 0;
  const onGame = ({ digest, record }: SimAnswer, index: number): void => {
    addGame(tally, { series: 0, index }, digest);
    if (digest.fault) {
      const { kind, detail } = digest.fault;
      console.error(
        printable(`fault: game ${index + 1}, seed ${seatingOf(series, index).seed}: ${kind}: ${detail}`),
      );
    }
    if (save !== undefined && record !== null) {
      const number = String(index + 1).padStart(String(games).length, "0");
      const file = join(save, `${series.game}-${series.seed}-${number}.json`);
      saving(file, () => writeFileSync(file, record));
    }
    showProgress(++done, games);
  };
  await playSeries({ series, games, save: save !== undefined, workers }, onGame);

  const { faults, series: found } = findingsOf(tally);
  const { value: score, interval } = found[0]?.score ?? UNKNOWN_SHARE;
  const edge = (found[0]?.edge.score ?? UNKNOWN_SHARE).value;
  const report = {
    games,
    score,
    interval,
    edge,
    faults,
    seconds: Math.round(performance.now() - began) / 1000,
  };
  console.log(flags.json ? JSON.stringify(report) : summary(series, report));
  if (faults > 0) process.exitCode = 1;
}
