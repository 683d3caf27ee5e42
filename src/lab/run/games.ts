import type { Bot } from "../../base/core/bot";
import type { GameTypes, OutcomeOf } from "../../base/core/game";
import { perSide, type PerSide } from "../../base/core/side";
import { play, startMatch, type Match } from "../../base/match/match";
import { gridBots } from "../../grid/bots/bots";
import type { Grid } from "../../grid/rules/game";
import { mightBots } from "../../might/bots/bots";
import type { Might } from "../../might/rules/game";
import { gridArena, mightArena } from "./arenas";
import { digestFrom, type Digest, type Report } from "./game/digest";
import { playOut, type Arena } from "./game/play";
import { gridSetup, mightSetup, seatingOf, type Seating, type Series } from "./game/series";
import { gridReport } from "./grid/report";
import { withMissions } from "./might/given-missions";
import { mightReport } from "./might/report";

type LabMatch = Match<Might> | Match<Grid>;

interface LabGame<M = LabMatch> {
  readonly digest: Digest;
  /** The game as far as it went, which costs about as much again. Null if it couldn't even start. */
  match(id?: string): M | null;
}

function played<G extends GameTypes>(
  arena: Arena<G>,
  report: (outcomes: readonly OutcomeOf<G>[]) => Report,
  setup: G["setup"],
  bots: PerSide<Bot<G>>,
  seating: Seating,
): LabGame<Match<G>> {
  const { game } = arena;
  const { seed, scored } = seating;
  const playout = playOut(arena, setup, bots, seed);
  return {
    digest: playout.fault
      ? { fault: playout.fault }
      : digestFrom(report(playout.outcomes), playout.winner, seating),
    match(id = `sim-${game.id}-${seed}-${scored}`) {
      let match = startMatch(game, setup, { id, seed });
      for (const command of playout.commands) if (match.ok) match = play(game, match.value, command);
      return match.ok ? match.value : null;
    },
  };
}

/** Game `index` depends on nothing but the series, so the games can be played in any order, anywhere. */
export function playGame(series: Series, index: number): LabGame {
  const seating = seatingOf(series, index);
  const { seed, levels, armies } = seating;
  if (series.game === "grid") {
    const bots = perSide((side) => gridBots[levels[side]]);
    return played(gridArena, gridReport, gridSetup(series, seed, armies), bots, seating);
  }
  const bots = perSide((side) => withMissions(mightBots[levels[side]], series.missions[armies[side]]));
  return played(mightArena, mightReport, mightSetup(series, seed, armies), bots, seating);
}

export function digestOf(series: Series, index: number): Digest {
  return playGame(series, index).digest;
}

/** Plays the game again, as a record with this id. Throws if its set-up is illegal. */
export function replay(series: Series, index: number, id: string): LabMatch {
  const match = playGame(series, index).match(id);
  if (!match) throw new Error(`Game ${index + 1} can’t be played, because its set-up is not legal.`);
  return match;
}
