import type { Dice } from "../../base/core/dice";
import { after } from "../../base/core/game";
import { ahead, opponent, perSide } from "../../base/core/side";
import { ready, standing } from "./figures";
import { isAdjacent, type Square } from "./square";
import type { Ending, Outcome, PlayerTurn, State, Winner } from "./types";

export function beginRound(state: State): Outcome {
  const round = state.round + 1;
  const figures = state.figures.map((figure) =>
    figure.activated ? { ...figure, activated: false } : figure,
  );
  return {
    state: { ...state, round, figures, step: { kind: "roll-off-due" } },
    events: [{ kind: "round-began", round }],
  };
}

/** G4: the lower roll goes first. A tie leaves another roll-off due. */
export function rollOff(state: State, dice: Dice): Outcome {
  const faces = perSide(() => dice());
  const higher = ahead(faces);
  if (!higher) return { state, events: [{ kind: "rolled-off", faces, first: null }] };
  const first = opponent(higher);
  return after(
    [{ kind: "rolled-off", faces, first }],
    beginPlayerTurn(state, { side: first, left: faces[first], reply: faces[higher] }),
  );
}

function beginPlayerTurn(state: State, turn: PlayerTurn): Outcome {
  return after(
    [{ kind: "player-turn-began", side: turn.side, activations: turn.left }],
    carryOn(state, turn),
  );
}

/** The player turn goes on while it has both an activation and a figure to give it to (G4). */
export function carryOn(state: State, { side, left, reply }: PlayerTurn): Outcome {
  if (left > 0 && ready(state, side).length > 0)
    return { state: { ...state, step: { kind: "activate", side, left, reply } }, events: [] };
  return reply === null
    ? endRound(state)
    : beginPlayerTurn(state, { side: opponent(side), left: reply, reply: null });
}

/** A figure earns one point however many objectives it is beside, so the first has the credit (G11). */
export function objectiveFor({ map }: State, square: Square): Square | undefined {
  return map.objectives.find((objective) => isAdjacent(objective, square));
}

export function earnsPoint(state: State, square: Square): boolean {
  return objectiveFor(state, square) !== undefined;
}

function endRound(before: State): Outcome {
  const figures = perSide((side) =>
    standing(before, side)
      .filter(({ at }) => earnsPoint(before, at))
      .map(({ id }) => id),
  );
  const points = perSide((side) => before.points[side] + figures[side].length);
  return after([{ kind: "scored", figures, points }], judge({ ...before, points }));
}

/** G11: the turn limit. */
export function isLastTurn({ round, options }: State): boolean {
  return round >= options.turnLimit;
}

/** G11: level at the target plays on, and level at the turn limit is a draw. */
function judge(state: State): Outcome {
  const leader = ahead(state.points);
  if (leader && state.points[leader] >= state.options.target) return endGame(state, leader, "target");
  return isLastTurn(state) ? endGame(state, leader ?? "draw", "turn-limit") : beginRound(state);
}

export function endGame(state: State, winner: Winner, ending: Ending): Outcome {
  return {
    state: { ...state, step: { kind: "over", winner, ending } },
    events: [{ kind: "game-over", winner, ending, points: state.points }],
  };
}
