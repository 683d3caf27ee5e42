import type { Bot } from "../../../src/base/core/bot";
import { seededRandom, type Random } from "../../../src/base/core/dice";
import { playerOf, type Judge } from "../../../src/base/core/judge";
import { perSide, SIDES, type PerSide, type Side } from "../../../src/base/core/side";
import type { Named } from "../../../src/base/words/sides";
import { playOut, type Arena } from "../../../src/lab/run/game/play";

interface Match<G extends Named> {
  readonly games: number;
  /** Each is played twice, with Master in each seat. */
  readonly setup: (random: Random) => G["setup"];
  readonly enemy: Bot<G>;
  /** What Master must score. */
  readonly least: number;
}

/** What the `strength` and `calibration` benchmarks need to know of one game. */
export interface Subject<G extends Named> {
  readonly arena: Arena<G>;
  readonly judge: Judge<G>;
  readonly veteran: Bot<G>;
  readonly matches: Readonly<Record<string, Match<G>>>;
  /** Fresh lists and rules. */
  readonly heldOut: (random: Random) => G["setup"];
  /** Before an activation, its round and side A's leads, for the baseline. Null at any other step. */
  readonly moment: (state: G["state"]) => { round: number; leads: number[] } | null;
}

export interface Forecasts {
  /** Side A's. */
  readonly score: number;
  readonly moments: readonly { round: number; leads: number[]; chances: PerSide<number> }[];
}

/** A subject, without the types of its game. */
export interface Examiner {
  readonly matches: Readonly<Record<string, { readonly games: number; readonly least: number }>>;
  /** Master's, over the two games of a seed. */
  score(match: string, seed: number): number;
  forecasts(seed: number, level: string): Forecasts;
}

export function examinerOf<G extends Named>(subject: Subject<G>): Examiner {
  const { arena, judge, matches } = subject;
  const master = playerOf(judge);
  function play(setup: G["setup"], bots: PerSide<Bot<G>>, seed: number) {
    const { fault, winner, outcomes } = playOut(arena, setup, bots, seed);
    if (fault) throw new Error(`Seed ${seed}: ${fault.detail}`);
    return { outcomes, scoreOf: (side: Side) => (winner === "draw" ? 0.5 : Number(winner === side)) };
  }
  // Its own stream, so that a set-up tells nothing of the dice.
  const chanceFor = (seed: number) => seededRandom(~seed >>> 0);
  return {
    matches,
    score(name, seed) {
      const { setup, enemy } = matches[name]!;
      const table = setup(chanceFor(seed));
      const seated = (seat: Side) => perSide((side) => (side === seat ? master : enemy));
      return SIDES.reduce((sum, seat) => sum + play(table, seated(seat), seed).scoreOf(seat) / 2, 0);
    },
    forecasts(seed, level) {
      const bots = perSide(() => (level === "master" ? master : subject.veteran));
      const { outcomes, scoreOf } = play(subject.heldOut(chanceFor(seed)), bots, seed);
      const moments = outcomes.flatMap(({ state }) => {
        const moment = subject.moment(state);
        const chanceOf = (side: Side) => judge.outlook(arena.game.view(state, side), side).chance;
        return moment ? [{ ...moment, chances: perSide(chanceOf) }] : [];
      });
      return { score: scoreOf("A"), moments };
    },
  };
}
