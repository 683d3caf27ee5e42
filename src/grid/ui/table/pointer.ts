import type { Point } from "../../../base/geometry/point";
import type { BoardInput } from "../../../board/scene";
import { isComputersTurn, viewOf } from "../../../shared/session/session";
import type { Pointer } from "../../../shared/table/controls";
import { createLiveMarks } from "../../../shared/table/live-marks";
import { figureAt, standing } from "../../rules/figures";
import { isSame, type Square } from "../../rules/square";
import type { Standing } from "../../rules/types";
import { aimAt, aimAtFigure, aimDrop, NO_AIM, type Aim } from "../../store/aim";
import { carryOut, pickUp } from "../../store/intents";
import type { Session } from "../../store/session";
import { aimMarks } from "../marks/aim";
import { squareAt } from "../marks/tokens";

/** Turns what the player does into aims. The whole of a square stands for the figure on it. */
export function createPointer(session: Session): Pointer {
  const live = createLiveMarks();
  let over: Square | null = null;
  let lifted: Standing | undefined;

  const find = (id: string | null): Standing | undefined =>
    standing(viewOf(session)).find((figure) => figure.id === id);
  const idAt = (square: Square | null): string | null =>
    (square && figureAt(viewOf(session), square)?.id) ?? null;

  function aim(): Aim {
    if (session.host.readOnly || isComputersTurn(session)) return NO_AIM;
    const state = viewOf(session);
    const { chosen, hovered, selected } = session.selection.getState();
    if (over && lifted) return aimDrop(state, lifted, over);
    // On its way to the Roll button the pointer crosses the board, which is no wish to move.
    if (over) return chosen !== null && idAt(over) === null ? NO_AIM : aimAt(state, selected, over);
    const shown = find(hovered ?? selected);
    return shown ? aimAtFigure(state, shown) : NO_AIM;
  }

  function show(): void {
    live.set(aimMarks(viewOf(session), session.selection.getState().chosen, aim()));
  }

  function letGo(): void {
    over = null;
    lifted = undefined;
    show();
  }

  function commit(at: Point): void {
    over = squareAt(at);
    const aimed = aim();
    over = null;
    lifted = undefined;
    carryOut(session, aimed);
  }

  function pointAt(at: Point | null): void {
    const [before, square] = [over, at && squareAt(at)];
    if (before && square && isSame(before, square)) return;
    over = square;
    // By the time the pointer has left, a roster row may have taken over the hovering.
    if (square || idAt(before) === session.selection.getState().hovered)
      session.selection.setState({ hovered: idAt(square) });
    else show();
  }

  const input: BoardInput = {
    hover: pointAt,
    tap: commit,
    lift(token) {
      over = null;
      if (!pickUp(session, token)) return false;
      lifted = find(token);
      return true;
    },
    drag: (at) => lifted && pointAt(at),
    drop: (at) => lifted && commit(at),
    cancel: letGo,
  };

  function follow(): () => void {
    show();
    // A drag that was under way belongs to a position that is gone.
    const stops = [session.match.subscribe(letGo), session.selection.subscribe(show)];
    return () => stops.forEach((stop) => stop());
  }

  return { input, live, follow };
}
