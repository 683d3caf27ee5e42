import { count, list } from "../../base/words/numbers";
import type { Two } from "../content/experiment";
import type {
  Advantage,
  Findings,
  RoundRobinFindings,
  SeriesFindings,
  WhatIfFindings,
} from "../content/findings";
import { marginText, scoreText, shiftText, tenths } from "./figures";

export const ABOUT_BOTS =
  "These figures describe the computer’s play, not people’s. Each range is a 95% interval.";

export function scoreSentence({ contenders, score, games }: SeriesFindings): string {
  const judgement = score.withinNoise
    ? "The difference is within noise."
    : `${contenders[score.value > 0.5 ? 0 : 1]} is ahead, beyond noise.`;
  return `${contenders[0]} scored ${scoreText(score)} against ${contenders[1]} in ${count(games, "game")}. ${judgement}`;
}

export function marginSentence({ contenders, margin, wipeOuts }: SeriesFindings): string {
  const aside =
    wipeOuts > 0 ? ` ${count(wipeOuts, "game")} ended in a wipe-out, which wins whatever the VP.` : "";
  return `The margin for ${contenders[0]} averages ${marginText(margin)}, which is ${noise(margin)}.${aside}`;
}

function noise({ withinNoise }: { readonly withinNoise: boolean }): string {
  return withinNoise ? "within noise" : "beyond noise";
}

export function sourcesSentence({ contenders, sources }: SeriesFindings): string {
  const gaps = sources
    .filter(({ difference }) => !difference.withinNoise)
    .sort((one, other) => Math.abs(other.difference.value) - Math.abs(one.difference.value))
    .map(
      ({ name, difference: { value } }) =>
        `${name}, ${tenths(Math.abs(value))} VP a game to ${contenders[value > 0 ? 0 : 1]}`,
    );
  return gaps.length === 0
    ? "Every difference in where VP came from is within noise."
    : `Beyond noise: ${gaps.join("; ")}.`;
}

/** The score and the margin may disagree, since the margin is the finer measure. */
function judged({ score, margin }: Advantage): string {
  if (score.withinNoise === margin.withinNoise) return `Both are ${noise(score)}.`;
  return `The score is ${noise(score)}, but the margin is ${noise(margin)}.`;
}

export function whatIfSentence({ difference }: WhatIfFindings, opponents: Two<string> | null = null): string {
  const change = opponents ? `meeting ${opponents[1]} rather than ${opponents[0]}` : "the change";
  const { score, margin } = difference;
  return `On the same seeds, ${change} moves the score by ${shiftText(score)} and the margin by ${marginText(margin)}. ${judged(difference)}`;
}

export function roundRobinSentence({ entrants, standings }: RoundRobinFindings): string {
  const beyond = (side: "above" | "below"): string[] => {
    const names = entrants.filter((_, entrant) => {
      const score = standings[entrant]?.score;
      return score && !score.withinNoise && score.value > 0.5 === (side === "above");
    });
    return names.length === 0 ? [] : [`${list(names)} ${names.length === 1 ? "is" : "are"} ${side} 50%`];
  };
  const clear = [...beyond("above"), ...beyond("below")];
  return clear.length === 0
    ? "Against the others pooled, every score is within noise of 50%."
    : `Against the others pooled, and beyond noise: ${clear.join("; ")}.`;
}

/** Null when there were none. */
export function faultSentence({ faults, fault, series }: Findings): string | null {
  if (!fault) return null;
  const where = `game ${fault.index + 1}${series.length > 1 ? ` of series ${fault.series + 1}` : ""}`;
  return `${count(faults, "game")} could not be finished, so no game on the same seed counts. The first was ${where} (${fault.detail}).`;
}
