import type { BoardInput } from "../../board/scene";
import type { Point } from "../../geometry/point";
import { figureAt, standing } from "../../rules/grid/figures";
import { isSame, type Square } from "../../rules/grid/square";
import type { Standing } from "../../rules/grid/types";
import { aimAt, aimAtFigure, aimDrop, NO_AIM, type Aim } from "../../store/grid/aim";
import { carryOut, pickUp } from "../../store/grid/intents";
import type { Table } from "../../store/grid/table";
import { isComputersTurn, viewOf } from "../../store/table";
import type { Pointer } from "../table/controls";
import { withoutDoubleClicks } from "../table/double-click";
import { createLiveMarks } from "../table/live-marks";
import { aimMarks } from "./marks/aim";
import { squareAt } from "./tokens";

/** Turns what the player does into aims. The whole of a square stands for the figure on it. */
export function createPointer(table: Table): Pointer {
  const live = createLiveMarks();
  let over: Square | null = null;
  let lifted: Standing | undefined;

  const find = (id: string | null): Standing | undefined =>
    standing(viewOf(table)).find((figure) => figure.id === id);
  const idAt = (square: Square | null): string | null =>
    (square && figureAt(viewOf(table), square)?.id) ?? null;

  function aim(): Aim {
    if (table.host.readOnly || isComputersTurn(table)) return NO_AIM;
    const state = viewOf(table);
    const { chosen, hovered, selected } = table.hand.getState();
    if (over && lifted) return aimDrop(state, lifted, over);
    // On its way to the Roll button the pointer crosses the board, which is no wish to move.
    if (over) return chosen !== null && idAt(over) === null ? NO_AIM : aimAt(state, selected, over);
    const shown = find(hovered ?? selected);
    return shown ? aimAtFigure(state, shown) : NO_AIM;
  }

  function show(): void {
    live.set(aimMarks(viewOf(table), table.hand.getState().chosen, aim()));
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
    carryOut(table, aimed);
  }

  function pointAt(at: Point | null): void {
    const [before, square] = [over, at && squareAt(at)];
    if (before && square && isSame(before, square)) return;
    over = square;
    // By the time the pointer has left, a roster row may have taken over the hovering.
    if (square || idAt(before) === table.hand.getState().hovered)
      table.hand.setState({ hovered: idAt(square) });
    else show();
  }

  const input: BoardInput = {
    hover: pointAt,
    tap: withoutDoubleClicks(table, commit),
    lift(token) {
      over = null;
      if (!pickUp(table, token)) return false;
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
    const stops = [table.match.subscribe(letGo), table.hand.subscribe(show)];
    return () => stops.forEach((stop) => stop());
  }

  return { input, live, follow };
}
