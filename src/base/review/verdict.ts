import { bestOf } from "../core/bot";
import type { Outlook } from "../core/judge";
import { must } from "../core/result";
import type { Side } from "../core/side";
import type { Match } from "../match/match";
import type { Tense } from "../words/review/reason";
import { retryInWords, winsIn100 } from "../words/review/swing";
import type { Play, Retry, Verdict } from "./analysis";
import type { Coach } from "./coach";
import { costsChance, gradeOf, gravityOf, isMistake } from "./grade";
import { mastersPlay, shortfallOf, shortfallsIn, totalCost, type Judged } from "./shortfall";
import { decisionEnd, type Coached } from "./turns";

function priceOf<G extends Coached>({ points }: Coach<G>, cost: Outlook): string {
  if (!isMistake(cost)) return "";
  return `about ${costsChance(cost) ? winsIn100(cost.chance) : points(Math.round(cost.margin))}`;
}

export function worstOf<G extends Coached>(plays: readonly Judged<G>[]): Judged<G> {
  return must(
    bestOf(plays, ({ cost }) => gravityOf(cost)),
    "play",
  );
}

/** Of the plays of one decision. It costs what they all cost, and shows the worst. */
export function verdictFrom<G extends Coached>(
  coach: Coach<G>,
  plays: readonly Judged<G>[],
  tense: Tense = "past",
): Verdict<G> {
  const worst = worstOf(plays);
  const { view, side, at } = worst;
  const cost = totalCost(plays);
  const grade = gradeOf(cost);
  return {
    side,
    round: view.round,
    at,
    grade,
    cost,
    price: priceOf(coach, cost),
    played: coach.playOf(view, worst.played),
    better: grade === "best" ? null : coach.playOf(view, worst.better),
    reason: grade === "best" ? [] : coach.reasonFor(worst, tense),
  };
}

/** Judges the decision that was under way after `from` commands, as far as it has been played. */
export function verdictOn<G extends Coached>(
  coach: Coach<G>,
  match: Match<G>,
  from: number,
): Verdict<G> | null {
  const plays = shortfallsIn(coach, match, from, decisionEnd(coach, match, from) ?? match.moments.length);
  return plays.length > 0 ? verdictFrom(coach, plays) : null;
}

/** Two attempts nearer than this, in the least mistakes, can't be told apart. */
const ALIKE = 0.4;

/** `match` is the game branched at `original.at`, and played on from there. */
export function retryOf<G extends Coached>(
  coach: Coach<G>,
  match: Match<G>,
  original: Verdict<G>,
): Retry<G> | null {
  const verdict = verdictOn(coach, match, original.at);
  if (!verdict) return null;
  const gain = gravityOf(original.cost) - gravityOf(verdict.cost);
  const compared = Math.abs(gain) < ALIKE ? "same" : gain > 0 ? "better" : "worse";
  return { verdict, compared, words: retryInWords(compared, verdict) };
}

/** Null unless these legal commands are a blunder, however well the side carries on from them. */
export function warningOf<G extends Coached>(
  coach: Coach<G>,
  view: G["state"],
  side: Side,
  commands: readonly G["command"][],
): Verdict<G> | null {
  const isPlay = commands.length > 0 && commands.every(({ kind }) => kind !== "edit" && kind !== "concede");
  if (!isPlay || coach.game.pending(view).side !== side) return null;
  const shortfall = shortfallOf(coach, view, side, commands);
  return gradeOf(shortfall.cost) === "blunder"
    ? verdictFrom(coach, [{ ...shortfall, at: 0 }], "present")
    : null;
}

export function bestPlay<G extends Coached>(coach: Coach<G>, view: G["state"], side: Side): Play<G> | null {
  const commands = mastersPlay(coach, view, side);
  return commands.length > 0 ? coach.playOf(view, commands) : null;
}
