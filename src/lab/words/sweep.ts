import { groupBy } from "es-toolkit";
import { deepEqual } from "../../base/core/equal";
import { must } from "../../base/core/result";
import { count, list } from "../../base/words/numbers";
import { capital } from "../../base/words/phrase";
import type { Advantage } from "../content/findings";
import type { Picture } from "../content/picture";
import type { LeftOut, Mending, Sweep, SweepQuestion, SweptPoint } from "../content/sweep";
import { marginText, scoreText } from "./figures";
import { armyNames, contenderNames, playersOf, rulesName } from "./names";
import { ABOUT_RANGES } from "./report";

/** A sweep as it is shown. */
export interface Swept {
  readonly question: SweepQuestion;
  readonly sweep: Sweep;
  /** The number that was varied. */
  readonly label: string;
  /** Null until it is done. */
  readonly picked: SweptPoint | null;
}

const MENDED: Readonly<Record<Mending, string>> = {
  trimmed: "a warband is trimmed to fit",
  waived: "the warband limits are waived",
};

/** A sentence for each cause. */
export function leftOutSentences(leftOut: readonly LeftOut[]): string[] {
  return Object.entries(groupBy(leftOut, ({ cause }) => cause)).map(
    ([cause, values]) =>
      `${list(values.map(({ at }) => at))} ${values.length === 1 ? "is" : "are"} left out. ${cause}`,
  );
}

/** What must be known to read the chart. */
export function asidesOf({ points }: Sweep): string[] {
  const mended = points.filter((point) => point.mended !== null);
  const how = mended[0]?.mended;
  const isFlat = points.length > 1 && points.every(({ result }) => deepEqual(result, points[0]?.result));
  return [
    ...(how ? [`At ${list(mended.map(({ at }) => at))}, ${MENDED[how]}.`] : []),
    ...(isFlat
      ? ["Every value gave the same result, so this number may have no bearing on these games."]
      : []),
  ];
}

function evenness({ score, margin }: Advantage): string {
  if (!score.withinNoise) return "That score is still uneven, beyond noise.";
  return margin.withinNoise
    ? "Both are within noise of an even game."
    : "The score is within noise of an even game, but the margin is not.";
}

/** The chart flatters the point that was chosen for being even, so that one's figure is from fresh seeds. */
export function pickedSentence(
  { question, sweep: { evenest, games } }: Swept,
  { at, result }: SweptPoint,
): string {
  const [first] = contenderNames(question.matchUp);
  const scored = ({ score, margin }: Advantage): string =>
    `${first} scored ${scoreText(score)}, with a margin of ${marginText(margin)}`;
  if (evenest?.at !== at) return `At ${at}, ${scored(result)}, in the chart’s ${count(games, "game")}.`;
  const { fresh } = evenest;
  if (!fresh)
    return `The most even value is ${at}, but a game on fresh seeds could not be played, so it is unchecked.`;
  return `By VP margin, the most even value is ${at}. In ${count(games, "game")} there on fresh seeds, ${scored(fresh)}. ${evenness(fresh)}`;
}

function settingOf({ question: { matchUp }, sweep }: Swept): string {
  const players = playersOf({ kind: "match-up", matchUp });
  return `${capital(rulesName(matchUp))}, played by ${players}, with ${count(sweep.games, "game")} a value on the same seeds.`;
}

export function sweepPicture(swept: Swept): Picture {
  const { question, sweep, label, picked } = swept;
  const { matchUp, values } = question;
  return {
    title: armyNames(matchUp).join(" against "),
    subtitle: [settingOf(swept), ...asidesOf(sweep)].join(" "),
    ...(picked && { footnote: pickedSentence(swept, picked) }),
    chart: {
      kind: "line",
      measure: `Score of ${contenderNames(matchUp)[0]}`,
      axis: label,
      ticks: values,
      points: sweep.points.map(({ at, result }) => ({ at, score: result.score })),
      marked: picked?.at ?? null,
    },
  };
}

export function sweepParagraph(swept: Swept): string {
  const { question, sweep, label, picked } = swept;
  const [low, high] = [must(sweep.points[0], "point"), must(sweep.points.at(-1), "point")];
  const end = ({ at, result }: SweptPoint): string => `${scoreText(result.score)} at ${at}`;
  const { matchUp } = question;
  return [
    `${armyNames(matchUp).join(" against ")}, varying one number: ${label}.`,
    settingOf(swept),
    `${contenderNames(matchUp)[0]} scored ${list([...new Set([low, high])].map(end))}.`,
    ...(picked ? [pickedSentence(swept, picked)] : []),
    ...asidesOf(sweep),
    ...(sweep.leftOut.length > 0 ? [`Not playable: ${list(sweep.leftOut.map(({ at }) => at))}.`] : []),
    ABOUT_RANGES,
  ].join(" ");
}
