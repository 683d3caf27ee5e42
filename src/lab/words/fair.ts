import { count } from "../../base/words/numbers";
import { shownName } from "../../base/words/shown-name";
import { fateHandicap, startingFateFor, type HouseRules, type Options } from "../../might/rules/options";
import { standardRates } from "../../might/rules/victory";
import type { MightMatchUp, Two } from "../content/experiment";
import type { Fairness, Measured } from "../content/fairness";
import type { Picture, PictureRow } from "../content/picture";
import { scoreText } from "./figures";

/** Told apart, even if they have one name. */
function armyNames({ armies }: MightMatchUp): Two<string> {
  const [first, second] = [shownName(armies[0].name), shownName(armies[1].name)];
  if (first && second && first !== second) return [first, second];
  return [`${first || "Warband"} (first)`, `${second || "Warband"} (second)`];
}

/** "62% (55% to 69%) over 80 games". */
function measuredText({ score, games }: Measured): string {
  return `${scoreText(score)} over ${count(games, "game")}`;
}

function handicapText(matchUp: MightMatchUp, options: Options): string {
  const handicap = fateHandicap(options);
  if (!handicap)
    return fateHandicap(matchUp.options) ? "Both start with the same Fate." : "No extra Fate for either.";
  const { side, extra } = handicap;
  const fate = startingFateFor(options, side);
  return `${armyNames(matchUp)[side === "A" ? 0 : 1]} starts with ${extra} more Fate: ${fate} against ${fate - extra}.`;
}

function concessionsText(given: Options, found: Options): string {
  const concessions = [
    standardRates(found).fate > standardRates(given).fate &&
      (found.standardVp === given.standardVp ? "Fate scores VP" : "Fate and kills score VP"),
    found.rounds < given.rounds && `the game lasts ${count(found.rounds, "round")}, not ${given.rounds}`,
  ].filter((each) => each !== false);
  return concessions.length > 0 ? `Fate alone was not enough, so ${concessions.join(", and ")}.` : "";
}

const OBSTACLES = {
  "too-weak": "No handicap was found that evens these two, and this came closest. Change a list.",
  "too-coarse": "No handicap evens these two: one Fate more or less tips it. This came closest.",
} as const;

/** What to do, in a sentence or three. */
export function remedyText(matchUp: MightMatchUp, { options, obstacle, changed, before }: Fairness): string {
  if (!changed && !obstacle)
    return fateHandicap(options)
      ? `The handicap is right as it is. ${handicapText(matchUp, options)}`
      : "These two need no handicap.";
  return [
    obstacle && OBSTACLES[obstacle],
    handicapText(matchUp, options),
    concessionsText(matchUp.options, options),
    changed && before.score.withinNoise && "They were already too close to call, so this may not be needed.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** What the fresh games showed. */
export function evidenceText(matchUp: MightMatchUp, { before, after, changed }: Fairness): string {
  const [first, second] = armyNames(matchUp);
  const scores = `Between Veterans, on fresh dice, ${first} scores ${measuredText(after)} against ${second}`;
  return !changed ? `${scores}.` : `${scores}, where it scored ${measuredText(before)}.`;
}

/** The answer as a set of rules, whose name says which warband goes on which side. */
export function fairRules(matchUp: MightMatchUp, { options, obstacle }: Fairness): HouseRules {
  return { name: `${obstacle ? "Handicap" : "Fair"} for ${armyNames(matchUp).join(" v ")}`, options };
}

export function estimateText(matchUp: MightMatchUp, measured: Measured): string {
  const [first, second] = armyNames(matchUp);
  const { value, withinNoise } = measured.score;
  const verdict = withinNoise ? "Too close to call" : `Favours ${value > 0.5 ? first : second}`;
  return `${verdict}: between Veterans, ${first} scores ${measuredText(measured)}.`;
}

function pairText(matchUp: MightMatchUp): string {
  const { battlefields } = matchUp;
  const name = typeof battlefields === "string" ? "" : shownName(battlefields[0]?.name ?? "");
  return armyNames(matchUp).join(" against ") + (name && `, on ${name}`);
}

export function fairPicture(matchUp: MightMatchUp, fairness: Fairness): Picture {
  const { before, after, changed } = fairness;
  const row = (label: string, { score, games }: Measured, marked: boolean): PictureRow => ({
    label,
    note: count(games, "fresh game"),
    score,
    marked,
  });
  return {
    title: pairText(matchUp),
    subtitle: remedyText(matchUp, fairness),
    chart: {
      kind: "rows",
      measure: `Score of ${armyNames(matchUp)[0]}, between Veterans`,
      rows: [row("As chosen", before, !changed), ...(changed ? [row("With this change", after, true)] : [])],
    },
  };
}

export function fairParagraph(matchUp: MightMatchUp, fairness: Fairness): string {
  return `${pairText(matchUp)}. ${remedyText(matchUp, fairness)} ${evidenceText(matchUp, fairness)}`;
}
