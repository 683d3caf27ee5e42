import { ahead, opponent, perSide, type PerSide, type Side } from "../../core/side";
import { isKilled } from "./fighters";
import { happened, type Outcome } from "./outcome";
import type { State, Winner } from "./state";

export interface Tally {
  readonly fate: number;
  readonly kills: number;
  readonly fateVp: number;
  readonly killVp: number;
  readonly total: number;
}

/** What a side would score if the game ended now (M34). */
export function tallyOf(state: State, side: Side): Tally {
  const fate = state.fate[side];
  const kills = state.fighters.filter((fighter) => fighter.side !== side && isKilled(fighter)).length;
  const fateVp = fate * state.options.fateVp;
  const killVp = kills * state.options.killVp;
  return { fate, kills, fateVp, killVp, total: fateVp + killVp };
}

export function scoreOf(state: State): PerSide<number> {
  return perSide((side) => tallyOf(state, side).total);
}

export function endGame(state: State): Outcome {
  return declare(state, ahead(scoreOf(state)) ?? "draw", null);
}

export function concede(state: State, side: Side): Outcome {
  return declare(state, opponent(side), side);
}

function declare(state: State, winner: Winner, conceded: Side | null): Outcome {
  return happened(
    { ...state, step: { kind: "over", winner, conceded } },
    { kind: "game-over", winner, conceded, score: scoreOf(state) },
  );
}
