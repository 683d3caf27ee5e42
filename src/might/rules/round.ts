import { ok, refuse } from "../../base/core/result";
import { opponent, perSide, SIDES, type Side } from "../../base/core/side";
import { atLooting, atRoundStart } from "../missions/scoring";
import { isKilled, ready, standing, withFighter } from "./fighters";
import { judgeRound, lootable, markable, updateMissions } from "./mission-moments";
import { after, andThen, happened, type Outcome, type Verdict } from "./outcome";
import { shrinesReached } from "./shrines";
import type { Fighter, State } from "./state";
import { endGame } from "./victory";

/** M14. The start of a round, when missions may ask for marks, comes before its Fate phase (S9). */
export function beginRound(state: State): Outcome {
  const round = state.round + 1;
  const fighters = state.fighters.map((fighter) =>
    fighter.activated ? { ...fighter, activated: false } : fighter,
  );
  const started = updateMissions({ ...state, round, fighters }, atRoundStart);
  return after(
    { kind: "round-began", round },
    andThen(started, (next) => askForMarks(next, SIDES)),
  );
}

function sidesAfter(side: Side): readonly Side[] {
  return SIDES.slice(SIDES.indexOf(side) + 1);
}

function askForMarks(state: State, sides: readonly Side[]): Outcome {
  const side = sides.find((each) => markable(state, each).length > 0);
  return side ? happened({ ...state, step: { kind: "mark", side } }) : fatePhase(state);
}

function areAmong<T>(chosen: readonly T[], allowed: readonly T[]): boolean {
  return new Set(chosen).size === chosen.length && chosen.every((each) => allowed.includes(each));
}

/** S10. */
export function mark(state: State, side: Side, marks: readonly string[]): Verdict {
  const allowed = markable(state, side);
  if (!areAmong(marks, allowed)) return refuse({ code: "bad-marks", allowed });
  const missions = state.missions.map((each) =>
    each.attacker === side && each.name === "assassination" ? { ...each, marks } : each,
  );
  return ok(
    after({ kind: "marked", side, fighters: marks }, askForMarks({ ...state, missions }, sidesAfter(side))),
  );
}

/** M15. */
function fatePhase(state: State): Outcome {
  const shrines = perSide((side) => shrinesReached(state, standing(state, side)));
  const wipedOut = wipedOutSide(state);
  const paid = happened(
    {
      ...state,
      fate: perSide((side) => state.fate[side] + shrines[side].length),
      step: wipedOut ? { kind: "activate", side: opponent(wipedOut) } : { kind: "roll-off-due" },
    },
    { kind: "fate-gained", shrines },
  );
  return andThen(paid, regenerate);
}

/** What a fighter with so much Might has after a Fate phase (H1). */
export function regenerated({ profile, cost }: Fighter, might: number): number {
  return might === 0 ? 0 : Math.min(cost, might + profile.regeneration);
}

function regenerate(state: State): Outcome {
  return standing(state).reduce((outcome, fighter) => {
    const might = regenerated(fighter, fighter.might);
    if (might === fighter.might) return outcome;
    const event = { kind: "regenerated", fighter: fighter.id, was: fighter.might, might } as const;
    return happened(withFighter(outcome.state, { ...fighter, might }), ...outcome.events, event);
  }, happened(state));
}

/** Gives the turn to `side`, unless it has no fighter left to activate (M16). */
export function passTurn(state: State, side: Side): Outcome {
  const next = [side, opponent(side)].find((each) => ready(state, each).length > 0);
  return next ? happened({ ...state, step: { kind: "activate", side: next } }) : endRound(state);
}

function endRound(state: State): Outcome {
  return andThen(judgeRound(state), (judged) => offerLoot(judged, SIDES));
}

/** M14. */
export function isLastRound({ round, options }: State): boolean {
  return round >= options.rounds;
}

function offerLoot(state: State, sides: readonly Side[]): Outcome {
  const side = sides.find((each) => lootable(state, each).length > 0);
  if (side) return happened({ ...state, step: { kind: "loot", side } });
  return isLastRound(state) ? endGame(state) : beginRound(state);
}

/** S12. */
export function loot(state: State, side: Side, markers: readonly number[]): Verdict {
  const allowed = lootable(state, side);
  if (!areAmong(markers, allowed)) return refuse({ code: "bad-loot", allowed });
  const looted = updateMissions({ ...state, looted: [...state.looted, ...markers] }, (each) =>
    atLooting(each, markers),
  );
  return ok(
    after(
      { kind: "looted", side, markers },
      andThen(looted, (next) => offerLoot(next, sidesAfter(side))),
    ),
  );
}

export function wipedOutSide(state: State): Side | null {
  return SIDES.find((side) => state.fighters.every((each) => each.side !== side || isKilled(each))) ?? null;
}

/** Ends round after round with nobody moving, until the game is over or a mission asks something. */
export function finish(state: State): Verdict {
  if (!wipedOutSide(state)) return refuse({ code: "both-sides-stand" });
  return ok(playOut(state));
}

function playOut(state: State): Outcome {
  const ended = endRound(state);
  return ended.state.step.kind === "activate" ? andThen(ended, playOut) : ended;
}
