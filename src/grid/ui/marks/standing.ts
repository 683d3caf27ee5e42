import type { Mark, Tone } from "../../../board/scene";
import { turnOf, type Turn } from "../../rules/activation";
import { attacksOpen } from "../../rules/attack";
import { ready, standing } from "../../rules/figures";
import { deploymentSquares } from "../../rules/map";
import { movesOpen } from "../../rules/movement";
import type { Attack, Standing, State } from "../../rules/types";
import { centreOf, RADIUS } from "./tokens";

export function ringRound({ at }: Standing, tone: Tone, dashed = false): Mark {
  return { kind: "ring", at: centreOf(at), radius: RADIUS + 0.1, tone, dashed, open: true };
}

/** A whole ring for a target in clear sight, and a broken one for one that is obscured. */
export function targetMarks(state: State, attacks: readonly Attack[]): Mark[] {
  return standing(state).flatMap((figure) =>
    attacks
      .filter(({ target }) => target === figure.id)
      .map(({ obscured }) => ringRound(figure, "bad", obscured)),
  );
}

export function targetsNow(state: State): Mark[] {
  const turn = turnOf(state);
  return turn.ok ? targetMarks(state, attacksOpen(state, turn.value)) : [];
}

/** The squares that a figure can reach. Those that would forfeit its attack are hatched. */
export function reachMarks(state: State, turn: Turn): Mark[] {
  const moves = movesOpen(state, turn);
  return [false, true].map((hatched) => {
    const these = moves.filter(({ forfeits }) => forfeits === hatched);
    return {
      kind: "squares",
      squares: these.map((move) => move.turn.figure.at),
      steps: these.map(({ path }) => path.length),
      tone: hatched ? "bad" : turn.figure.side,
      hatched,
    };
  });
}

/** What is marked on the board for as long as a step lasts. */
export function standingMarks(state: State): Mark[] {
  const { step } = state;
  if (step.kind === "deploy")
    return [{ kind: "squares", squares: deploymentSquares(state.map, step.side), tone: step.side }];
  if (step.kind === "activate") return ready(state, step.side).map((figure) => ringRound(figure, step.side));
  const turn = turnOf(state);
  return turn.ok ? reachMarks(state, turn.value) : [];
}
