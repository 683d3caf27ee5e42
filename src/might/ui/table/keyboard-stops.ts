import { opponent } from "../../../base/core/side";
import { distance, type Point } from "../../../base/geometry/point";
import type { KeyboardStops, Stop } from "../../../shared/table/keyboard-cursor";
import { actionsLeft, planActivation, turnOf } from "../../rules/activation";
import { BOARD_SIZE, CENTRE, fromEdge } from "../../rules/board";
import { fighterOf, gapBetween, standing } from "../../rules/fighters";
import { openSite, planShrine, shrinesOf } from "../../rules/shrines";
import type { Standing, State } from "../../rules/state";
import { attacksOpen } from "../../rules/targets";
import { aimPlace, nextToDeploy } from "../../store/aim";
import { isRollOpen, onceAccepted } from "../../store/auto-advance";
import { positionInWords, spotInWords } from "../../words/screen-reader";
import { middleOf, piecesInOrder } from "../../words/terrain";
import { markerInWords } from "../marks/markers";

function on({ at, id }: Standing): Stop {
  return { at, token: id };
}

function ground(at: Point): Stop {
  return { at, token: null };
}

/** Every other inch of the board, from the middle outwards. */
const SPOTS: readonly Point[] = Array.from({ length: BOARD_SIZE / 2 }, (_, n) => 2 * n + 1)
  .flatMap((y, _, all) => all.map((x) => ({ x, y })))
  .sort((one, other) => distance(one, CENTRE) - distance(other, CENTRE));

/** The fighters that a click would activate, or pick up again while deploying. */
function friends(state: State): Stop[] {
  const { step } = state;
  if (step.kind === "deploy") return standing(state, step.side).map(on);
  const turn = turnOf(state);
  if (turn.ok) return [on(turn.value.fighter)];
  const next = onceAccepted(state);
  return standing(state)
    .filter(({ id }) => planActivation(next, id).ok)
    .map(on);
}

/** Legal targets first, and the nearest first among equals. */
function enemies(state: State, targetsFirst: boolean): readonly Standing[] {
  const turn = turnOf(state);
  if (!turn.ok) return standing(state, "side" in state.step ? opponent(state.step.side) : undefined);
  const { fighter, activation } = turn.value;
  const attacks = targetsFirst && actionsLeft(activation) > 0 ? attacksOpen(state, turn.value) : [];
  const open = ({ id }: Standing): number => Number(attacks.some(({ target }) => target === id));
  return standing(state, opponent(fighter.side)).toSorted(
    (one, other) => open(other) - open(one) || gapBetween(fighter, one) - gapBetween(fighter, other),
  );
}

function freePlace(state: State): Stop | null {
  const next = nextToDeploy(state, { selected: null });
  if (!next) return null;
  const spot = SPOTS.find((at) => {
    const aim = aimPlace(state, next, at);
    return aim.kind === "place" && aim.refusal === null;
  });
  return spot ? ground(spot) : null;
}

function home(state: State): Stop | null {
  if (isRollOpen(state)) return null;
  switch (state.step.kind) {
    case "shrine":
      return ground(SPOTS.find((at) => planShrine(state, at).ok) ?? openSite(state) ?? CENTRE);
    case "edge":
      return ground(fromEdge("south", BOARD_SIZE / 2, state.options.deployDepth / 2));
    case "deploy":
      return freePlace(state);
    default:
      return friends(state)[0] ?? null;
  }
}

/** Where the keyboard's cursor starts, and the places that its keys step through. */
export function keyboardStopsFor(state: State): KeyboardStops {
  return {
    strides: [1, 0.1],
    home: () => home(state),
    describe: ({ at, token }) =>
      token === null
        ? [spotInWords(state, at), ...markerInWords(state, at)].join(", ")
        : positionInWords(state, fighterOf(state, token)),
    tours: {
      N: { stops: () => friends(state), none: "No fighter can be picked now." },
      T: { stops: () => enemies(state, true).map(on), none: "No enemy is on the board." },
      // The ground under an enemy, which is what a drag on to it aims at.
      C: {
        stops: () => (turnOf(state).ok ? enemies(state, false).map(({ at }) => ground(at)) : []),
        none: "A charge needs an active fighter and an enemy.",
      },
      S: { stops: () => shrinesOf(state).map(({ at }) => ground(at)), none: "No shrine is on the board." },
      L: {
        stops: () => piecesInOrder(state).map((piece) => ground(middleOf(piece))),
        none: "No terrain is on the board.",
      },
    },
  };
}
