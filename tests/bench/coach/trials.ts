import { sumBy } from "es-toolkit";
import type { Bot } from "../../../src/base/core/bot";
import { pick, seededRandom } from "../../../src/base/core/dice";
import { meanOf, playerOf, type Outlook } from "../../../src/base/core/judge";
import { opponent, perSide, type Side } from "../../../src/base/core/side";
import { branch } from "../../../src/base/match/branch";
import type { Match } from "../../../src/base/match/match";
import { analyse } from "../../../src/base/review/analyse";
import type { Coach } from "../../../src/base/review/coach";
import { gradeOf } from "../../../src/base/review/grade";
import { graphOf } from "../../../src/base/review/graph";
import { decisionEnd, stateAt, type Coached } from "../../../src/base/review/turns";
import { novice as gridNovice } from "../../../src/grid/bots/novice";
import { veteran as gridVeteran } from "../../../src/grid/bots/veteran";
import { gridRecords } from "../../../src/grid/records";
import { gridCoach } from "../../../src/grid/review/coach";
import type { Grid } from "../../../src/grid/rules/game";
import { gridSetup, mightSetup } from "../../../src/lab/run/game/series";
import { gridMatchUp, mightMatchUp } from "../../../src/lab/run/match-ups";
import { novice } from "../../../src/might/bots/novice";
import { veteran } from "../../../src/might/bots/veteran";
import { mightRecords } from "../../../src/might/records";
import { mightCoach } from "../../../src/might/review/coach";
import type { Might } from "../../../src/might/rules/game";
import { scoreOf } from "../../../src/might/rules/victory";
import { desertsObjective, desertsShrine, idles, type Planter } from "./blunders";
import { botGame, playedOut, playedTo } from "./games";
import { endingsFrom, type Field } from "./play-outs";

export interface Subject<G extends Coached> extends Field<G> {
  readonly coach: Coach<G>;
  readonly setup: (seed: number) => G["setup"];
  readonly novice: Bot<G>;
  readonly plant: Planter<G>;
}

export const MIGHT: Subject<Might> = {
  coach: mightCoach,
  arena: mightRecords,
  scoreOf,
  setup: (seed) => mightSetup(mightMatchUp(), seed),
  novice,
  veteran,
  plant: idles,
};

export const GRID: Subject<Grid> = {
  coach: gridCoach,
  arena: gridRecords,
  scoreOf: ({ points }) => points,
  setup: (seed) => gridSetup(gridMatchUp(), seed),
  novice: gridNovice,
  veteran: gridVeteran,
  plant: desertsObjective,
};

/** The bot plays each seat, and so each army, in turn. */
export function againstVeteran<G extends Coached>(subject: Subject<G>, bot: Bot<G>, seed: number) {
  const side: Side = seed % 2 === 0 ? "A" : "B";
  const bots = perSide((each) => (each === side ? bot : subject.veteran));
  return { side, bots, match: botGame(subject.coach.game, subject.setup(seed), bots, seed) };
}

const UNDECIDED = { least: 0.2, most: 0.8 };

interface Planted<G extends Coached> {
  readonly match: Match<G>;
  readonly side: Side;
  /** The commands of the activation that holds the blunder. */
  readonly from: number;
  readonly to: number;
  /** Where it begins, and what it is. */
  readonly at: number;
  readonly commands: readonly G["command"][];
}

/** A game against Veteran in which the host blunders once. Games that give no occasion for one are passed over. */
export function planted<G extends Coached>(subject: Subject<G>, host: Bot<G>, seed: number): Planted<G> {
  const { coach, plant } = subject;
  const random = seededRandom(seed);
  for (;;) {
    const drawn = Math.floor(random() * 0x4000_0000);
    const { side, bots, match: game } = againstVeteran(subject, host, drawn);
    const occasions = graphOf(coach, game)
      .stops.filter(
        (stop) => stop.side === side && stop.chance >= UNDECIDED.least && stop.chance <= UNDECIDED.most,
      )
      .flatMap(({ at: from }) => [from, from + 1].map((at) => ({ from, at, commands: plant(game, at) })))
      .filter(({ commands }) => commands !== null);
    if (occasions.length === 0) continue;
    const { from, at, commands } = pick(occasions, random);
    const erred = playedTo(coach.game, branch(game, at, { id: "planted", seed: drawn }), commands!);
    const match = playedOut(coach.game, erred, bots, drawn);
    return { match, side, from, at, commands: commands!, to: decisionEnd(coach, match, at)! };
  }
}

/** The real review, without the luck and the other side's decisions, which bear on neither loss nor mistakes. */
function reviewOf<G extends Coached>(coach: Coach<G>, match: Match<G>, only?: Side) {
  const opinionOn: Coach<G>["opinionOn"] = (view) =>
    only && coach.game.pending(view).side !== only ? "none" : coach.opinionOn(view);
  return analyse({ ...coach, luckOf: () => 0, opinionOn }, match);
}

/** What one game or try adds to each figure, which is a mean. */
export type Trial = (seed: number) => Record<string, number>;

/** By how much one play beats another when Veteran finishes the game. */
function playedOutGap<G extends Coached>(
  subject: Subject<G>,
  state: G["state"],
  plays: readonly (readonly G["command"][])[],
  games: number,
  seed: number,
): Outlook {
  const [better, played] = plays.map((play) => meanOf(endingsFrom(subject, state, play, seed, [0, games])));
  return { chance: better!.chance - played!.chance, margin: better!.margin - played!.margin };
}

const PLAY_OUTS = { planted: 60, named: 6 };

/** A shrine may be given up at little cost, so play-outs say whether it was a blunder, against Veteran's own play. */
const deserting: Trial = (seed) => {
  const game = planted({ ...MIGHT, plant: desertsShrine }, MIGHT.veteran, seed);
  const state = stateAt(game.match, game.at);
  const own = MIGHT.veteran(state, game.side, seededRandom(seed)).commands;
  const gap = playedOutGap(MIGHT, state, [own, game.commands], PLAY_OUTS.planted, seed);
  const [found, blunder] = [rankOf(MIGHT, game) >= 0, gradeOf(gap) === "blunder"];
  return { share: Number(found), blunders: Number(blunder), blundersFound: Number(found && blunder) };
};

/** The points that the coach says its named mistakes cost, and what they cost when played out. */
function bearingOut<G extends Coached>(subject: Subject<G>): Trial {
  return (seed) => {
    const { match } = againstVeteran(subject, subject.novice, seed);
    const { A, B } = reviewOf(subject.coach, match).mistakes;
    const named = [...A, ...B];
    const gaps = named.map(({ at, played, better }) =>
      playedOutGap(
        subject,
        stateAt(match, at),
        [better!.commands, played.commands],
        PLAY_OUTS.named,
        seed + at,
      ),
    );
    return {
      named: named.length,
      said: sumBy(named, ({ cost }) => cost.margin),
      found: sumBy(gaps, ({ margin }) => margin),
    };
  };
}

function rankOf<G extends Coached>({ coach }: Subject<G>, { match, side, from, to }: Planted<G>): number {
  return reviewOf(coach, match, side).mistakes[side].findIndex(({ at }) => at >= from && at < to);
}

function blundering<G extends Coached>(subject: Subject<G>, host: Bot<G>): Trial {
  return (seed) => {
    const rank = rankOf(subject, planted(subject, host, seed));
    return { share: Number(rank >= 0), first: Number(rank === 0) };
  };
}

function trialsOf<G extends Coached>(name: string, subject: Subject<G>): Record<string, Trial> {
  const { coach } = subject;
  const master = playerOf(coach.judge);
  return {
    [`${name}-novice`](seed) {
      const { side, match } = againstVeteran(subject, subject.novice, seed);
      const { loss } = reviewOf(coach, match);
      const [own, other] = [loss[side], loss[opponent(side)]];
      return { share: Number(own > other), loss: own, veteran: other };
    },
    [`${name}-veteran-blunder`]: blundering(subject, subject.veteran),
    [`${name}-master-blunder`]: blundering(subject, master),
    [`${name}-play-outs`]: bearingOut(subject),
    [`${name}-master`](seed) {
      const { side, match } = againstVeteran(subject, master, seed);
      const { loss, mistakes } = reviewOf(coach, match, side);
      return { loss: loss[side], mistakes: mistakes[side].length };
    },
  };
}

export const TRIALS: Record<string, Trial> = {
  ...trialsOf("might", MIGHT),
  "might-veteran-desertion": deserting,
  ...trialsOf("grid", GRID),
};
