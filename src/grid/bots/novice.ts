import { bestOf, type Bot, type Decision, type Why } from "../../base/core/bot";
import { pick } from "../../base/core/dice";
import { must } from "../../base/core/result";
import type { Side } from "../../base/core/side";
import { freshTurn, turnOf, type Turn } from "../rules/activation";
import { attacksOpen } from "../rules/attack";
import { ready } from "../rules/figures";
import type { Grid } from "../rules/game";
import { deploymentSquares } from "../rules/map";
import { movesOpen, type Move } from "../rules/movement";
import type { Square } from "../rules/square";
import { earnsPoint } from "../rules/turns";
import type { State } from "../rules/types";
import { stepsToObjective } from "./scorer/ground";
import { commandsFor } from "./scorer/plans";

/** Evenly along the front row, or over the whole zone if they don't fit there. */
function spread(state: State, side: Side): Record<string, Square> {
  const figures = state.figures.filter((figure) => figure.side === side);
  const zone = deploymentSquares(state.map, side);
  const front = zone.filter(({ y }) => y === zone.at(side === "A" ? 0 : -1)?.y);
  const squares = front.length >= figures.length ? front : zone;
  return Object.fromEntries(
    figures.map(({ id }, index) => [
      id,
      must(squares[Math.floor(((index + 0.5) * squares.length) / figures.length)], "square to deploy on"),
    ]),
  );
}

function walk(state: State, turn: Turn): Move | undefined {
  if (turn.activation.attacked || earnsPoint(state, turn.figure.at)) return undefined;
  const stepsTo = stepsToObjective(state);
  const nearer = movesOpen(state, turn).filter(
    (move) => stepsTo(move.turn.figure.at) < stepsTo(turn.figure.at),
  );
  return bestOf(nearer, (move) => -stepsTo(move.turn.figure.at));
}

function play(state: State, turn: Turn): Decision<Grid> {
  const move = walk(state, turn);
  const attack = bestOf(attacksOpen(state, move?.turn ?? turn), ({ targetLife }) => -targetLife);
  const commands = commandsFor(state, { turn, move, attack, strikesFirst: false });
  const blow: Why = attack ? ["attacks ", { who: attack.target }, ", the weakest in reach"] : [];
  if (move) return { commands, why: ["walks towards an objective", ...(attack ? [" and ", ...blow] : [])] };
  return attack ? { commands, why: blow } : { commands };
}

/** The yardstick by which the other levels are measured, so it must not be improved. */
export const novice: Bot<Grid> = (state, side, random) => {
  if (state.step.kind === "deploy")
    return { commands: [{ kind: "deploy", places: spread(state, side) }, { kind: "confirm-deployment" }] };
  const turn = turnOf(state);
  return play(state, turn.ok ? turn.value : freshTurn(pick(ready(state, side), random)));
};
