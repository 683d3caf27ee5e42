import { ok, refuse } from "../../core/result";
import { opponent, perSide, SIDES, type Side } from "../../core/side";
import { isKilled, ready, standing } from "./fighters";
import { after, happened, type Outcome, type Verdict } from "./outcome";
import { shrinesReached } from "./shrines";
import type { State } from "./state";
import { endGame } from "./victory";

/** Opens the next round with its Fate phase (M14, M15). */
export function beginRound(state: State): Outcome {
  const round = state.round + 1;
  const shrines = perSide((side) => shrinesReached(state, standing(state, side)));
  const wipedOut = wipedOutSide(state);
  return happened(
    {
      ...state,
      round,
      fate: perSide((side) => state.fate[side] + shrines[side].length),
      fighters: state.fighters.map((fighter) =>
        fighter.activated ? { ...fighter, activated: false } : fighter,
      ),
      step: wipedOut ? { kind: "activate", side: opponent(wipedOut) } : { kind: "roll-off-due" },
    },
    { kind: "round-began", round },
    { kind: "fate-gained", shrines },
  );
}

/** Gives the turn to `side`, unless it has no fighter left to activate (M16). */
export function passTurn(state: State, side: Side): Outcome {
  const next = [side, opponent(side)].find((each) => ready(state, each).length > 0);
  return next ? happened({ ...state, step: { kind: "activate", side: next } }) : endRound(state);
}

function endRound(state: State): Outcome {
  return state.round >= state.options.rounds ? endGame(state) : beginRound(state);
}

export function wipedOutSide(state: State): Side | null {
  return SIDES.find((side) => state.fighters.every((each) => each.side !== side || isKilled(each))) ?? null;
}

/** Ends round after round with nobody moving, until the game is over. */
export function finish(state: State): Verdict {
  if (!wipedOutSide(state)) return refuse({ code: "both-sides-stand" });
  return ok(playOut(state));
}

function playOut(state: State): Outcome {
  const ended = endRound(state);
  if (ended.state.step.kind !== "activate") return ended;
  return after(ended.events, playOut(ended.state));
}
