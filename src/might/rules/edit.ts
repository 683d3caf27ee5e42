import { isAmount, mostInPurse, type Edit } from "../../base/core/edit";
import { ok, refuse } from "../../base/core/result";
import { opponent } from "../../base/core/side";
import type { Point } from "../../base/geometry/point";
import { boxHolds } from "../../base/geometry/shape";
import { BOARD } from "./board";
import { radiusOf } from "./classes";
import { fighterOf, inContact, isKilled, isStanding, standing, withFighter } from "./fighters";
import { after, happened, type Outcome, type Verdict } from "./outcome";
import type { Refusal } from "./refusal";
import { passTurn, wipedOutSide } from "./round";
import { planRoom } from "./set-up";
import type { Fighter, State } from "./state";

/** Why nothing on the board can be edited now. */
export function editRefusal({ round, step }: State): Refusal | null {
  if (step.kind === "over" || step.kind === "mark" || step.kind === "loot")
    return { code: "not-now", step: step.kind };
  return round === 0 ? { code: "not-begun" } : null;
}

function planChange(state: State, fighter: Fighter, edit: Edit<Point> & { unit: string }): Verdict<Fighter> {
  if (edit.kind === "place") {
    if (!boxHolds(BOARD, edit.at, radiusOf(fighter))) return refuse({ code: "off-board" });
    const back = isKilled(fighter) && { might: fighter.cost, activated: false };
    return planRoom(state, { ...fighter, ...back, at: edit.at });
  }
  if (isKilled(fighter)) return refuse({ code: "killed", fighter: fighter.id });
  if (edit.kind === "ready")
    return fighter.activated
      ? ok({ ...fighter, activated: false })
      : refuse({ code: "already-ready", unit: fighter.id });
  if (!isAmount(edit.value, fighter.cost)) return refuse({ code: "bad-amount", most: fighter.cost });
  return ok({ ...fighter, might: edit.value, ...(edit.value === 0 && { at: null, defending: false }) });
}

/** Finds where play stands, now that a fighter has been changed under it. */
function resumed(state: State, moved: string | null): Outcome {
  const { step } = state;
  if (step.kind === "activate") return passTurn(state, step.side);
  if (!("activation" in step)) return wipedOutSide(state) ? passTurn(state, "A") : happened(state);
  const active = fighterOf(state, step.activation.fighter);
  if (!isStanding(active)) return passTurn(state, opponent(step.side));
  if (!active.activated) return passTurn(state, step.side);
  // Being put in contact is no charge, and being put apart allows one (M27).
  const engaged = standing(state, opponent(step.side))
    .filter((enemy) =>
      moved === enemy.id || moved === active.id
        ? inContact(active, enemy)
        : step.activation.engaged.includes(enemy.id),
    )
    .map(({ id }) => id);
  return happened({ ...state, step: { ...step, activation: { ...step.activation, engaged } } });
}

/** The sandbox's one command. It rolls nothing, and no mission takes a death by it for a kill. */
export function applyEdit(state: State, edit: Edit<Point>): Verdict {
  const refusal = editRefusal(state);
  if (refusal) return refuse(refusal);
  if (edit.kind === "purse") {
    const was = state.fate[edit.side];
    if (!isAmount(edit.value, mostInPurse(was)))
      return refuse({ code: "bad-amount", most: mostInPurse(was) });
    const fate = { ...state.fate, [edit.side]: edit.value };
    return ok(happened({ ...state, fate }, { kind: "edited", edit, was }));
  }
  const fighter = state.fighters.find(({ id }) => id === edit.unit);
  if (!fighter) return refuse({ code: "no-such-fighter", fighter: edit.unit });
  const { step } = state;
  // The dice on the table were rolled for these two as they stood.
  if (step.kind === "attack-roll" && [step.attack.attacker, step.attack.target].includes(fighter.id))
    return refuse({ code: "not-now", step: step.kind });
  const changed = planChange(state, fighter, edit);
  if (!changed.ok) return changed;
  const next = resumed(withFighter(state, changed.value), edit.kind === "place" ? fighter.id : null);
  return ok(after({ kind: "edited", edit, was: fighter.might }, next));
}
