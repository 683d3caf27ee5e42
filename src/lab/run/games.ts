import { bestOf, type Bot } from "../../base/core/bot";
import type { OutcomeOf } from "../../base/core/game";
import { must } from "../../base/core/result";
import { perSide, type PerSide } from "../../base/core/side";
import { play, startMatch, type Match } from "../../base/match/match";
import type { Named } from "../../base/words/sides";
import { gridBots } from "../../grid/bots/bots";
import { gridRecords } from "../../grid/records";
import type { Grid } from "../../grid/rules/game";
import { mightBots } from "../../might/bots/bots";
import type { MissionName } from "../../might/missions/mission";
import { mightRecords } from "../../might/records";
import { depthFrom } from "../../might/rules/board";
import type { Might } from "../../might/rules/game";
import { landingMarkers } from "../../might/rules/mission-picks";
import { digestFrom, type Digest, type Report } from "./game/digest";
import { playOut, type Arena } from "./game/play";
import { gridSetup, mightSetup, seatingOf, type Seating, type Series } from "./game/series";
import { gridReport } from "./grid/report";
import { mightReport } from "./might/report";

/** The bot, held to these missions if there are any. It lands at the nearest marker that Claim LZ allows. */
function withMissions(bot: Bot<Might>, names: readonly MissionName[]): Bot<Might> {
  return (view, side, random) => {
    if (view.step.kind !== "missions" || names.length === 0) return bot(view, side, random);
    const edge = must(view.edges, "edges")[side];
    const nearness = (marker: number): number => -depthFrom(edge, must(view.shrines[marker - 1], "shrine"));
    const marker = must(bestOf(landingMarkers(view, side), nearness), "marker");
    const picks = names.map((name) => (name === "claim-lz" ? { name, marker } : { name }));
    return { commands: [{ kind: "pick-missions", picks }] };
  };
}

type LabMatch = Match<Might> | Match<Grid>;

interface LabGame<M = LabMatch> {
  readonly digest: Digest;
  /** The game as far as it went, which costs about as much again. Null if it couldn't even start. */
  match(id?: string): M | null;
}

function played<G extends Named>(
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
    return played(gridRecords, gridReport, gridSetup(series, seed, armies), bots, seating);
  }
  const bots = perSide((side) => withMissions(mightBots[levels[side]], series.missions[armies[side]]));
  return played(mightRecords, mightReport, mightSetup(series, seed, armies), bots, seating);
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
