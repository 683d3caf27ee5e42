import { planActivation, turnOf, type Turn } from "../rules/activation";
import { attacksOpen, planAttack } from "../rules/attack";
import { planPlace, undeployed } from "../rules/deployment";
import { figureAt, isStanding, withFigure } from "../rules/figures";
import { canEnter, isOnMap, terrainAt } from "../rules/map";
import { movesOpen, planMove, type Move } from "../rules/movement";
import { isSame, type Square } from "../rules/square";
import type { Attack, Figure, Refusal, Standing, State } from "../rules/types";

/** What a click or a drop would do. It is drawn first, and then carried out as drawn. */
export type Aim =
  | { readonly kind: "nothing" }
  /** `swapped` is a friend that takes the square which the figure leaves. */
  | {
      readonly kind: "place";
      readonly figure: Standing;
      readonly swapped: Standing | null;
      readonly refusal: Refusal | null;
    }
  /** To "switch" is to give it the activation that the active figure has not yet used. */
  | { readonly kind: "activate" | "switch" | "select"; readonly figure: Standing }
  | { readonly kind: "friend"; readonly figure: Standing; readonly active: Standing }
  | { readonly kind: "target"; readonly figure: Standing; readonly attack: Attack }
  | { readonly kind: "refused"; readonly figure: Standing; readonly refusal: Refusal }
  | { readonly kind: "move"; readonly move: Move; readonly attacks: readonly Attack[] }
  /** With no refusal, no path leads there at all. */
  | { readonly kind: "out-of-reach"; readonly square: Square; readonly refusal: Refusal | null };

export const NO_AIM: Aim = { kind: "nothing" };

export function nextToDeploy(state: State, selected: string | null): Figure | undefined {
  const { step } = state;
  if (step.kind !== "deploy") return undefined;
  const picked = state.figures.find(({ id, side }) => id === selected && side === step.side);
  return picked ?? undeployed(state, step.side)[0];
}

function aimPlace(state: State, lifted: Figure, at: Square): Aim {
  const figure = { ...lifted, at };
  const other = figureAt(state, at);
  const swapped =
    isStanding(lifted) && other?.side === lifted.side && other.id !== lifted.id
      ? { ...other, at: lifted.at }
      : null;
  const plan = planPlace(swapped ? withFigure(state, swapped) : state, figure);
  return { kind: "place", figure, swapped, refusal: plan.ok ? null : plan.refusal };
}

function moveTo(state: State, turn: Turn, square: Square): Move | undefined {
  return movesOpen(state, turn).find((move) => isSame(move.turn.figure.at, square));
}

/** Asks about the shortest way there, which is the way that a tireless figure among friends would take. */
function whyOutOfReach(state: State, turn: Turn, square: Square): Refusal | null {
  if (turn.activation.moved) return { code: "already-moved" };
  if (!canEnter(state.map, square)) return { code: "cannot-enter", terrain: terrainAt(state.map, square) };
  const { side } = turn.figure;
  const atPeace = { ...state, figures: state.figures.map((figure) => ({ ...figure, side })) };
  const shortest = moveTo(atPeace, { ...turn, figure: { ...turn.figure, speed: Infinity } }, square);
  const plan = shortest && planMove(state, turn, shortest.path);
  return plan && !plan.ok ? plan.refusal : null;
}

function aimMove(state: State, turn: Turn, square: Square): Aim {
  const move = moveTo(state, turn, square);
  if (move) return { kind: "move", move, attacks: attacksOpen(state, move.turn) };
  return { kind: "out-of-reach", square, refusal: whyOutOfReach(state, turn, square) };
}

export function aimAtFigure(state: State, figure: Standing): Aim {
  const { step } = state;
  const turn = turnOf(state);
  if (step.kind === "activate") {
    const plan = planActivation(state, figure.id);
    return plan.ok ? { kind: "activate", figure } : { kind: "refused", figure, refusal: plan.refusal };
  }
  if (step.kind !== "act" || !turn.ok || figure.id === turn.value.figure.id)
    return { kind: "select", figure };
  if (figure.side !== step.side) {
    const plan = planAttack(state, turn.value, figure);
    return plan.ok
      ? { kind: "target", figure, attack: plan.value }
      : { kind: "refused", figure, refusal: plan.refusal };
  }
  const plan = planActivation({ ...state, step: { ...step, kind: "activate" } }, figure.id);
  if (!plan.ok) return { kind: "refused", figure, refusal: plan.refusal };
  const { moved, attacked } = step.activation;
  return moved || attacked
    ? { kind: "friend", figure, active: turn.value.figure }
    : { kind: "switch", figure };
}

export function aimAt(state: State, selected: string | null, square: Square): Aim {
  if (!isOnMap(state.map, square)) return NO_AIM;
  const figure = figureAt(state, square);
  if (figure) return aimAtFigure(state, figure);
  const next = nextToDeploy(state, selected);
  if (next) return aimPlace(state, next, square);
  const turn = turnOf(state);
  return turn.ok ? aimMove(state, turn.value, square) : NO_AIM;
}

/** A figure that is put back where it stood does nothing, and one dropped on an enemy attacks it. */
export function aimDrop(state: State, lifted: Figure, square: Square): Aim {
  const other = figureAt(state, square);
  if (other?.id === lifted.id) return NO_AIM;
  if (state.step.kind === "deploy") return aimPlace(state, lifted, square);
  if (other?.side !== lifted.side) return aimAt(state, null, square);
  return { kind: "out-of-reach", square, refusal: { code: "occupied", figure: other.id } };
}
