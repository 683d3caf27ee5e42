import { isAmount, mostInPurse, type Edit } from "../../base/core/edit";
import { after } from "../../base/core/game";
import { ok, refuse } from "../../base/core/result";
import { opponent, SIDES } from "../../base/core/side";
import { planRoom } from "./deployment";
import { figureOf, isStanding, standing, withFigure } from "./figures";
import type { Square } from "./square";
import { carryOn, endGame } from "./turns";
import type { Figure, Outcome, Refusal, State, Verdict } from "./types";

/** Why nothing on the board can be edited now. */
export function editRefusal({ round, step }: State): Refusal | null {
  if (step.kind === "over") return { code: "not-now", step: step.kind };
  return round === 0 ? { code: "not-begun" } : null;
}

function planChange(state: State, figure: Figure, edit: Edit<Square> & { unit: string }): Verdict<Figure> {
  if (edit.kind === "place") {
    const back = figure.life === 0 && { life: figure.fullLife, activated: false };
    return planRoom(state, { ...figure, ...back, at: edit.at });
  }
  if (figure.life === 0) return refuse({ code: "slain", figure: figure.id });
  if (edit.kind === "ready")
    return figure.activated
      ? ok({ ...figure, activated: false })
      : refuse({ code: "already-ready", unit: figure.id });
  if (!isAmount(edit.value, figure.fullLife)) return refuse({ code: "bad-amount", most: figure.fullLife });
  return ok({ ...figure, life: edit.value, at: edit.value > 0 ? figure.at : null });
}

/** Finds where play stands, now that a figure has been changed under it. */
function resumed(state: State): Outcome {
  const { step } = state;
  const lost = SIDES.find((side) => standing(state, side).length === 0);
  if (lost) return endGame(state, opponent(lost), "wiped-out");
  if (step.kind === "activate") return carryOn(state, step);
  if (step.kind === "act") {
    const active = figureOf(state, step.activation.figure);
    if (!isStanding(active)) return carryOn(state, step);
    // Readying the active figure gives its activation back.
    if (!active.activated) return carryOn(state, { ...step, left: step.left + 1 });
  }
  return { state, events: [] };
}

/** The sandbox's one command. It rolls nothing, and points are judged as ever when the game turn ends. */
export function applyEdit(state: State, edit: Edit<Square>): Verdict {
  const refusal = editRefusal(state);
  if (refusal) return refuse(refusal);
  if (edit.kind === "purse") {
    const was = state.points[edit.side];
    if (!isAmount(edit.value, mostInPurse(was)))
      return refuse({ code: "bad-amount", most: mostInPurse(was) });
    const points = { ...state.points, [edit.side]: edit.value };
    return ok({ state: { ...state, points }, events: [{ kind: "edited", edit, was }] });
  }
  const figure = state.figures.find(({ id }) => id === edit.unit);
  if (!figure) return refuse({ code: "no-such-figure", figure: edit.unit });
  const changed = planChange(state, figure, edit);
  if (!changed.ok) return changed;
  return ok(after([{ kind: "edited", edit, was: figure.life }], resumed(withFigure(state, changed.value))));
}
