import { ahead, opponent, perSide, type PerSide, type Side } from "../../base/core/side";
import { missionVp, primaryVp } from "../missions/mission";
import { atGameEnd } from "../missions/scoring";
import { isKilled } from "./fighters";
import { updateMissions } from "./mission-moments";
import type { Options } from "./options";
import { andThen, happened, type Outcome } from "./outcome";
import type { State, Winner } from "./state";

interface Tally {
  readonly fate: number;
  readonly kills: number;
  readonly fateVp: number;
  readonly killVp: number;
  readonly missionVp: number;
  readonly total: number;
}

/** What a Fate and a kill are worth. Missions replace both, unless an option keeps them (S4). */
export function standardRates({ missions, standardVp, fateVp, killVp }: Options): {
  fate: number;
  kill: number;
} {
  return missions === "none" || standardVp ? { fate: fateVp, kill: killVp } : { fate: 0, kill: 0 };
}

/** A side's score so far (M34). Asked of a view, it counts only the missions that the viewer knows. */
export function tallyOf(state: State, side: Side): Tally {
  const rates = standardRates(state.options);
  const fate = state.fate[side];
  const kills = state.fighters.filter((fighter) => fighter.side !== side && isKilled(fighter)).length;
  const vp = {
    fateVp: fate * rates.fate,
    killVp: kills * rates.kill,
    missionVp: missionVp(state.missions, side),
  };
  return { fate, kills, ...vp, total: vp.fateVp + vp.killVp + vp.missionVp };
}

export function scoreOf(state: State): PerSide<number> {
  return perSide((side) => tallyOf(state, side).total);
}

/** S3. */
export function tieBreakOf({ missions }: State): PerSide<number> {
  return perSide((side) => primaryVp(missions, side));
}

export function endGame(state: State): Outcome {
  return andThen(updateMissions(state, atGameEnd), (scored) =>
    declare(scored, ahead(scoreOf(scored)) ?? ahead(tieBreakOf(scored)) ?? "draw", null),
  );
}

export function concede(state: State, side: Side): Outcome {
  return andThen(updateMissions(state, atGameEnd), (scored) => declare(scored, opponent(side), side));
}

function declare(state: State, winner: Winner, conceded: Side | null): Outcome {
  return happened(
    { ...state, step: { kind: "over", winner, conceded } },
    { kind: "game-over", winner, conceded, score: scoreOf(state) },
  );
}
