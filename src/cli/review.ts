import type { Command } from "commander";
import { must } from "../base/core/result";
import { SIDES, type Side } from "../base/core/side";
import { stateOf, type Match } from "../base/match/match";
import { analyse } from "../base/review/analyse";
import type { Analysis, Graph, Verdict } from "../base/review/analysis";
import type { Coach } from "../base/review/coach";
import { chancesOf, graphOf } from "../base/review/graph";
import type { Coached } from "../base/review/turns";
import { percent } from "../base/words/numbers";
import { plain } from "../base/words/phrase";
import { sideName, type Sides } from "../base/words/sides";
import { gridCoach } from "../grid/review/coach";
import { mightCoach } from "../might/review/coach";
import { printable } from "./input";
import { FILE_HELP, readGame } from "./saved-game";

const COACHES: readonly Coach<Coached>[] = [mightCoach, gridCoach];

interface Flags {
  readonly json?: true;
  readonly quick?: true;
}

export function addReviewCommand(program: Command): void {
  program
    .command("review")
    .summary("say why a saved game went as it did")
    .description(
      "Check a saved game as replay does, then say why it went as it did, with each side's costliest decisions.",
    )
    .argument("<file>", FILE_HELP)
    .option("--json", "print side A's chances before each activation, and the loss by each side's decisions")
    .option("--quick", "give the chances alone, and judge no decision")
    .action(review);
}

function when({ round: word }: Coach<Coached>, round: number): string {
  return round === 0 ? "Set-up" : `${word} ${round}`;
}

/** A line for each round. */
function chanceLines(coach: Coach<Coached>, sides: Sides, { stops }: Graph): string[] {
  const activations = stops.filter(({ kind }) => kind === "activation");
  if (activations.length === 0) return ["Nobody has been activated."];
  const lines = [...new Set(activations.map(({ round }) => round))].map((round) => {
    const chances = activations.filter((stop) => stop.round === round).map(({ chance }) => percent(chance));
    return `${when(coach, round)}: ${chances.join(" ")}`;
  });
  return [`The win chance of ${sideName(sides, "A")} before each activation:`, ...lines];
}

function mistakeLines(coach: Coach<Coached>, mistake: Verdict<Coached>, index: number): string[] {
  const { round, at, price, played, better, reason } = mistake;
  return [
    `${index + 1}. ${when(coach, round)}, command ${at + 1}, cost ${price}.`,
    `   Played: ${plain(played.words)}`,
    `   Better: ${plain(must(better, "better play").words)}`,
    `   ${plain(reason)}`,
  ];
}

function reviewLines(coach: Coach<Coached>, sides: Sides, analysis: Analysis<Coached>): string[] {
  const { account, mistakes, stops, turningPoint, withheld } = analysis;
  const turn = turningPoint === null ? undefined : stops[turningPoint];
  const faultsOf = (side: Side): string[] => [
    "",
    mistakes[side].length > 0
      ? `The costliest decisions of ${sideName(sides, side)}:`
      : `The coach finds no mistake by ${sideName(sides, side)}.`,
    ...mistakes[side].flatMap((mistake, index) => mistakeLines(coach, mistake, index)),
  ];
  return [
    plain(must(account, "account").words),
    ...(turn ? ["", `The turning point (${when(coach, turn.round)}): ${plain(turn.words)}`] : []),
    ...(withheld ? ["", "No decision is shown while missions are secret."] : SIDES.flatMap(faultsOf)),
  ];
}

function linesFor(coach: Coach<Coached>, match: Match<Coached>, { json, quick }: Flags): string[] {
  const sides = stateOf(match);
  if (quick) {
    const graph = graphOf(coach, match);
    return json ? [JSON.stringify({ chances: chancesOf(graph) })] : chanceLines(coach, sides, graph);
  }
  const analysis = analyse(coach, match);
  return json
    ? [JSON.stringify({ chances: chancesOf(analysis), loss: analysis.loss })]
    : reviewLines(coach, sides, analysis);
}

async function review(file: string, flags: Flags): Promise<void> {
  const saved = await readGame(file);
  if (!saved) return;
  const coach = COACHES.find(({ game }) => game === saved.checker.game);
  // The match was read with the schemas of that coach's game.
  const lines = linesFor(must(coach, "coach"), saved.match as Match<Coached>, flags);
  console.log(lines.map(printable).join("\n"));
}
