// An experiment's results as a picture and a paragraph.
import { count } from "../../base/words/numbers";
import { capital } from "../../base/words/phrase";
import { shownTitle } from "../../base/words/shown-name";
import type { Experiment, MatchUp } from "../content/experiment";
import type { Findings, RoundRobinFindings, SeriesFindings } from "../content/findings";
import type { Picture, PictureRow } from "../content/picture";
import { marginText, scoreText } from "./figures";
import { marginSentence, roundRobinSentence, scoreSentence, whatIfSentence } from "./findings";
import { changesOf, halfNames, opponentsOf } from "./halves";
import { playersOf, rulesName } from "./names";

export const ABOUT_RANGES = "Each range is a 95% interval.";

interface Told {
  readonly measure: string;
  readonly rows: readonly PictureRow[];
  readonly sentences: readonly string[];
  /** Follows the subtitle. */
  readonly aside?: string;
}

function ofMatchUp(series: SeriesFindings): Told {
  const { contenders, score, wins, draws, losses, first, edge, game } = series;
  const record = `${count(wins, "win")}, ${count(draws, "draw")}, ${count(losses, "loss", "losses")}`;
  return {
    measure: "Score",
    rows: [
      { label: contenders[0], note: record, score, marked: true },
      { label: "Whoever goes first", score: first.score },
      { label: game === "might" ? "Whoever picks the edge" : "Whoever deploys second", score: edge.score },
    ],
    sentences: [scoreSentence(series), marginSentence(series)],
  };
}

function ofWhatIf(before: MatchUp, after: MatchUp, { whatIf, series: [one, other] }: Findings): Told | null {
  if (!whatIf || !one || !other) return null;
  const [names, opponents] = [halfNames(before, after), opponentsOf(before, after)];
  const change = opponents ? [] : [`The change: ${changesOf(before, after).join("; ")}.`];
  const halves = [[names[0], one] as const, [names[1], other] as const];
  return {
    measure: `Score of ${[...new Set([one.contenders[0], other.contenders[0]])].join(", then ")}`,
    rows: halves.map(([label, { score, margin }], n) => ({
      label,
      note: `${marginText(margin)} a game`,
      score,
      marked: n === 1 && !opponents,
    })),
    sentences: [
      ...change,
      ...halves.map(([name, { contenders, score, games }]) => {
        const scored = `${contenders[0]} scored ${scoreText(score)} against ${contenders[1]} in ${count(games, "game")}.`;
        return opponents ? scored : `${name}, ${scored}`;
      }),
      whatIfSentence(whatIf, opponents),
    ],
    aside: change.join(""),
  };
}

function ofRoundRobin(table: RoundRobinFindings): Told {
  const rows = table.entrants
    .flatMap((label, n) => {
      const score = table.standings[n]?.score;
      return score ? [{ label, score }] : [];
    })
    .sort((one, other) => other.score.value - one.score.value);
  const standings = rows.map(({ label, score }) => `${label} ${scoreText(score)}`).join(", ");
  return {
    measure: "Score against the others pooled",
    rows,
    sentences: [`The standings of a round robin: ${standings}.`, roundRobinSentence(table)],
  };
}

function toldOf(experiment: Experiment, findings: Findings): Told | null {
  if (findings.roundRobin) return ofRoundRobin(findings.roundRobin);
  if (experiment.kind === "what-if") return ofWhatIf(experiment.matchUp, experiment.changed, findings);
  const [series] = findings.series;
  return series ? ofMatchUp(series) : null;
}

/** Null until a seed has been played. */
export function reportOf(
  experiment: Experiment,
  findings: Findings,
): { picture: Picture; paragraph: string } | null {
  const told = findings.games > 0 ? toldOf(experiment, findings) : null;
  if (!told) return null;
  const { measure, rows, sentences, aside = "" } = told;
  const setting = `${capital(rulesName(experiment.matchUp))}, played by ${playersOf(experiment)}.`;
  return {
    picture: {
      title: shownTitle(experiment.name),
      subtitle: `${setting} ${aside}`.trim(),
      chart: { kind: "rows", measure, rows },
    },
    paragraph: [setting, ...sentences, ABOUT_RANGES].join(" "),
  };
}
