import { once, type Goal, type Pointer } from "../../../base/lessons/lesson";
import { turnOf } from "../../rules/activation";
import { figureOf, isStanding } from "../../rules/figures";
import type { Grid } from "../../rules/game";
import { movesOpen, type Move } from "../../rules/movement";
import type { Square } from "../../rules/square";
import type { State } from "../../rules/types";

type Part = Omit<Goal<Grid>, "ask">;

function pointer({ x, y }: Square, label: string): Pointer {
  return { at: { x: x + 0.5, y: y + 0.5 }, radius: 0.52, label };
}

function pointAt(id: string, label: string): (state: State) => Pointer[] {
  return (state) => {
    const figure = figureOf(state, id);
    return isStanding(figure) ? [pointer(figure.at, label)] : [];
  };
}

export function activate(figure: string): Part {
  return {
    keys: "N picks a figure, then Enter",
    kinds: ["activate"],
    wrong: { rule: "G5", text: "In a game you may pick any ready figure, but this lesson needs the other." },
    pointers: pointAt(figure, "Activate"),
    answer: () => ({ kind: "activate", figure }),
    isMet: once("activated"),
  };
}

/** Any square that passes the test will do. The nearest is pointed out. */
export function moveUntil(id: string, isThere: (state: State, square: Square) => boolean): Part {
  function nearest(state: State): Move | undefined {
    const turn = turnOf(state);
    return (turn.ok ? movesOpen(state, turn.value) : [])
      .filter((move) => isThere(state, move.turn.figure.at))
      .sort((one, other) => one.path.length - other.path.length)[0];
  }
  return {
    keys: "arrows, then Enter",
    kinds: ["move"],
    pointers(state) {
      const move = nearest(state);
      return move ? [{ ...pointer(move.turn.figure.at, "Move here"), radius: 0.4, place: true }] : [];
    },
    answer(state) {
      const move = nearest(state);
      return move ? { kind: "move", path: move.path } : null;
    },
    isMet(state) {
      const figure = figureOf(state, id);
      return isStanding(figure) && isThere(state, figure.at);
    },
  };
}

export function attack(target: string, dice: readonly number[]): Part {
  return {
    keys: "T, Enter, then Space",
    kinds: ["attack"],
    dice,
    pointers: pointAt(target, "Attack"),
    answer: () => ({ kind: "attack", target }),
    isMet: once("attacked"),
  };
}
