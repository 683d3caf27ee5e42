import { scriptedDice } from "../../src/base/core/dice";
import { findStanding } from "../../src/grid/rules/figures";
import { apply, grid } from "../../src/grid/rules/game";
import { sightingOf } from "../../src/grid/rules/sight";
import type { Command, State } from "../../src/grid/rules/types";
import { square, stateAt, type Cast, type Scene, type XY } from "../grid/rules/position";

type CaseStep =
  | { rollOff: [number, number] }
  | { activate: string }
  | { move: XY[] }
  | { attack: string; roll: [number, number] }
  | { end: true }
  | { pass: true }
  | { look: [string, string] };

export interface GridCase extends Scene {
  figures: Cast;
  steps: readonly CaseStep[];
}

function commandOf(step: Exclude<CaseStep, { look: unknown }>): [Command, number[]] {
  if ("rollOff" in step) return [{ kind: "roll-off" }, step.rollOff];
  if ("activate" in step) return [{ kind: "activate", figure: step.activate }, []];
  if ("move" in step) return [{ kind: "move", path: step.move.map(square) }, []];
  if ("attack" in step) return [{ kind: "attack", target: step.attack }, step.roll];
  return [{ kind: "end" in step ? "end" : "pass" }, []];
}

function observe(state: State, refused: boolean): object {
  return {
    refused,
    round: state.round,
    turn: grid.pending(state).side,
    life: Object.fromEntries(state.figures.map(({ id, life }) => [id, life])),
    points: state.points,
    winner: state.step.kind === "over" ? state.step.winner : null,
  };
}

export function observeGrid(given: GridCase): object[] {
  let state = stateAt(given.figures, given);
  return given.steps.map((step) => {
    if ("look" in step) {
      const [viewer, target] = step.look.map((id) => findStanding(state, id));
      if (!viewer?.ok || !target?.ok) return observe(state, true);
      return { ...observe(state, false), sight: sightingOf(state, viewer.value, target.value).sight };
    }
    const [command, faces] = commandOf(step);
    const outcome = apply(state, command, scriptedDice(faces));
    if (outcome.ok) state = outcome.value.state;
    return observe(state, !outcome.ok);
  });
}
