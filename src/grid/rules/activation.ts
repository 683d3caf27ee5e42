import { ok, refuse } from "../../base/core/result";
import { findStanding, withFigure } from "./figures";
import type { Activation, Standing, State, StepOf, Verdict } from "./types";

/** The active figure with its activation. Planners take one, so that they can be asked "what if?". */
export interface Turn {
  readonly figure: Standing;
  readonly activation: Activation;
}

export function turnOf(state: State): Verdict<Turn> {
  const { step } = state;
  if (step.kind !== "act") return refuse({ code: "not-now", step: step.kind });
  const found = findStanding(state, step.activation.figure);
  return found.ok ? ok({ figure: found.value, activation: step.activation }) : found;
}

/** The turn that a figure would have if it were activated now. */
export function freshTurn(figure: Standing): Turn {
  return {
    figure: { ...figure, activated: true },
    activation: { figure: figure.id, moved: false, attacked: false, disengaged: false },
  };
}

export function withTurn(
  state: State,
  step: StepOf<"act" | "activate">,
  { figure, activation }: Turn,
): State {
  return { ...withFigure(state, figure), step: { ...step, kind: "act", activation } };
}

/** G5. */
export function planActivation(state: State, id: string): Verdict<Standing> {
  const { step } = state;
  if (step.kind !== "activate") return refuse({ code: "not-now", step: step.kind });
  const found = findStanding(state, id);
  if (!found.ok) return found;
  if (found.value.side !== step.side) return refuse({ code: "not-your-figure", figure: id, side: step.side });
  return found.value.activated ? refuse({ code: "already-activated", figure: id }) : found;
}

export function activate(state: State, step: StepOf<"activate">, id: string): Verdict {
  const figure = planActivation(state, id);
  if (!figure.ok) return figure;
  const next = withTurn(state, { ...step, left: step.left - 1 }, freshTurn(figure.value));
  return ok({ state: next, events: [{ kind: "activated", figure: id }] });
}
