import { maxBy } from "es-toolkit";
import { percent } from "../../base/words/numbers";
import type { Findings, SeriesFindings, VpSource } from "../content/findings";
import { scoreText, tenths } from "./figures";

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function gapIn(source: VpSource, series: readonly SeriesFindings[]): number {
  return mean(
    series.map(({ sources }) => sources.find((each) => each.source === source)?.difference.value ?? 0),
  );
}

function missionsIn(series: readonly SeriesFindings[]): SeriesFindings["sources"] {
  return series
    .flatMap(({ sources }) => sources)
    .filter(({ source }) => source !== "fate" && source !== "kills");
}

/** The source of VP that leans furthest its way, or furthest against it. */
function cause(series: readonly SeriesFindings[], winning: boolean): string {
  const lead = (source: VpSource): number => gapIn(source, series) * (winning ? 1 : -1);
  const [fate, kills] = [lead("fate"), lead("kills")];
  const mission = maxBy(missionsIn(series), ({ source }) => lead(source));
  if (mission && lead(mission.source) > Math.max(fate, kills, 0))
    return `because it is ${winning ? "ahead" : "behind"} on ${mission.name}, by ${tenths(lead(mission.source))} VP a game`;
  if (Math.max(fate, kills) <= 0) return `because its ${winning ? "wins" : "losses"} are narrow but frequent`;
  if (fate >= kills)
    return `because it ends with ${winning ? "more" : "less"} Fate, by ${tenths(fate)} VP a game`;
  const trade = winning ? "kills more fighters than it loses" : "loses more fighters than it kills";
  return `because it ${trade}, by ${tenths(kills)} VP a game`;
}

function balance(series: readonly SeriesFindings[]): string {
  const [better, worse] = series.toSorted((one, other) => other.score.value - one.score.value);
  const against = ({ score, contenders }: SeriesFindings): string =>
    `${percent(score.value)} against ${contenders[1]}`;
  if (better && worse && !(better.score.withinNoise && worse.score.withinNoise))
    return `though it scores ${against(better)} and ${against(worse)}`;
  if (missionsIn(series).length > 0)
    return `with a margin of ${tenths(mean(series.map(({ margin }) => margin.value)))} VP a game`;
  const gap = (source: VpSource): string => {
    const value = gapIn(source, series);
    return `${tenths(Math.abs(value))} VP a game ${value < 0 ? "behind" : "ahead"}`;
  };
  return `and it ends ${gap("fate")} on Fate and ${gap("kills")} on kills`;
}

/** One sentence on a warband, from the findings of its `trialOf`. Null until a seed has been played. */
export function verdictOf({ series: all, whatIf }: Findings): string | null {
  if (!whatIf) return null;
  const series = all.filter((each) => each !== null);
  const { score, margin } = whatIf.pooled;
  const result = `the computer scores ${scoreText(score)} with it against the author’s two`;
  const winning = score.value > 0.5;
  const why = `mainly ${cause(series, winning)}`;
  if (!score.withinNoise) return `${winning ? "Strong" : "Weak"}: ${result}, ${why}.`;
  // The margin is the finer measure, and can show a leaning that the score can't yet.
  if (!margin.withinNoise && (score.value - 0.5) * margin.value > 0)
    return `Perhaps ${winning ? "strong" : "weak"}: ${result}, which is within noise, but it is ${winning ? "ahead" : "behind"} on VP, ${why}.`;
  return `Too close to call: ${result}, which is within noise, ${balance(series)}.`;
}
