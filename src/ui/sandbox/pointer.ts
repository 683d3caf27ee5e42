import type { BoardInput, Mark } from "../../board/scene";
import { distance, type Point } from "../../geometry/point";
import { select, sendEdit, whyNot, type EditingHand } from "../../store/sandbox/edits";
import { tell, viewOf, type Named, type TableOf } from "../../store/table";
import { plain } from "../../words/phrase";
import type { Pointer } from "../table/controls";
import { withoutDoubleClicks } from "../table/double-click";
import { createLiveMarks } from "../table/live-marks";
import type { Editor, Unit } from "./editor";

/** A unit is dragged to its new place, or picked with one click and put down with another. */
export function createPointer<G extends Named, Hand extends EditingHand>(
  table: TableOf<G, Hand>,
  editor: Editor<G>,
): Pointer {
  const live = createLiveMarks();
  let over: Point | null = null;
  let lifted = false;

  function picked(): Unit | undefined {
    return editor.units(viewOf(table)).find(({ id }) => id === table.hand.getState().selected);
  }

  function landingMarks({ id, name }: Unit, point: Point): Mark[] {
    const { at, token } = editor.landing(viewOf(table), id, point);
    const why = whyNot(table, { kind: "place", unit: id, at });
    const line = why ? ({ text: plain(why.phrase), tone: "bad" } as const) : { text: name, strong: true };
    return [
      { kind: "ghost", token, refused: why !== null },
      { kind: "label", at: token.at, clearance: token.radius + 0.4, lines: [line] },
    ];
  }

  function show(): void {
    const unit = picked();
    const token = unit?.token;
    const ring: Mark[] = token
      ? [{ kind: "ring", at: token.at, radius: token.radius * 1.35, tone: "warn", open: true }]
      : [];
    live.set([...ring, ...(unit && over ? landingMarks(unit, over) : [])]);
  }

  function pointAt(at: Point | null): void {
    over = at;
    show();
  }

  function letGo(): void {
    lifted = false;
    pointAt(null);
  }

  function putDown(point: Point): void {
    const unit = picked();
    letGo();
    if (!unit) return;
    const { at, token } = editor.landing(viewOf(table), unit.id, point);
    if (!unit.token || distance(unit.token.at, token.at) > 0)
      sendEdit(table, { kind: "place", unit: unit.id, at });
  }

  const input: BoardInput = {
    hover: (at, token) => pointAt(token === null ? at : null),
    tap: withoutDoubleClicks(table, (at, token) => {
      if (token === null) putDown(at);
      else select(table, token === picked()?.id ? null : token);
    }),
    lift(token) {
      const refusal = editor.refusal(viewOf(table));
      lifted = refusal === null;
      if (refusal === null) select(table, token);
      else tell(table, table.host.explain(refusal, viewOf(table)));
      return lifted;
    },
    drag: (at) => lifted && pointAt(at),
    drop: (at) => lifted && putDown(at),
    cancel: letGo,
  };

  function follow(): () => void {
    // A drag that was under way belongs to a position that is gone.
    const stops = [table.match.subscribe(letGo), table.hand.subscribe(show)];
    return () => stops.forEach((stop) => stop());
  }

  return { input, live, follow };
}
