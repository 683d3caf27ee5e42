import { opponent } from "../../../base/core/side";
import type { KeyboardStops, Stop } from "../../../shared/table/keyboard-cursor";
import { turnOf } from "../../rules/activation";
import { attacksOpen } from "../../rules/attack";
import { undeployed } from "../../rules/deployment";
import { figureAt, ready, standing } from "../../rules/figures";
import { deploymentSquares } from "../../rules/map";
import { movesOpen } from "../../rules/movement";
import { squaresBetween, type Square } from "../../rules/square";
import { earnsPoint } from "../../rules/turns";
import type { Standing, State } from "../../rules/types";
import { spotInWords } from "../../words/screen-reader";
import { stripsOf } from "../../words/terrain";
import { centreOf, squareAt } from "../marks/tokens";

function on({ at, id }: Standing): Stop {
  return { at: centreOf(at), token: id };
}

function ground(square: Square): Stop {
  return { at: centreOf(square), token: null };
}

/** The figures that a click would activate, or pick up again while deploying. */
function friends(state: State): Stop[] {
  const turn = turnOf(state);
  const others = "side" in state.step ? ready(state, state.step.side) : [];
  return (turn.ok ? [turn.value.figure, ...others] : others).map(on);
}

/** Legal targets first, and the nearest first among equals. */
function enemies(state: State): Stop[] {
  const all = standing(state, "side" in state.step ? opponent(state.step.side) : undefined);
  const turn = turnOf(state);
  if (!turn.ok) return all.map(on);
  const attacks = attacksOpen(state, turn.value);
  const open = ({ id }: Standing): number => Number(attacks.some(({ target }) => target === id));
  const away = ({ at }: Standing): number => squaresBetween(turn.value.figure.at, at);
  return all.sort((one, other) => open(other) - open(one) || away(one) - away(other)).map(on);
}

/** The scoring squares within the active figure's reach, or else the objectives themselves. */
function scoring(state: State): Stop[] {
  const turn = turnOf(state);
  const reached = turn.ok ? movesOpen(state, turn.value).map((move) => move.turn.figure.at) : [];
  const squares = reached.filter((square) => earnsPoint(state, square));
  return (squares.length > 0 ? squares : state.map.objectives).map(ground);
}

function home(state: State): Stop | null {
  const { step } = state;
  if (step.kind !== "deploy") return friends(state)[0] ?? null;
  const free = deploymentSquares(state.map, step.side).find((square) => !figureAt(state, square));
  return free && undeployed(state, step.side).length > 0 ? ground(free) : null;
}

/** Where the keyboard's cursor starts, and the places that its keys step through. */
export function keyboardStopsFor(state: State): KeyboardStops {
  return {
    strides: [1, 3],
    home: () => home(state),
    describe: ({ at }) => spotInWords(state, squareAt(at)),
    tours: {
      N: { stops: () => friends(state), none: "No figure can be picked now." },
      T: { stops: () => enemies(state), none: "No enemy is on the board." },
      O: { stops: () => scoring(state), none: "No objective is on the board." },
      L: {
        stops: () => stripsOf(state.map).map(({ from }) => ground(from)),
        none: "No terrain is on the board.",
      },
    },
  };
}
