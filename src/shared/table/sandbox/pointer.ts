import { distance, type Point } from "../../../base/geometry/point";
import { plain } from "../../../base/words/phrase";
import type { Named } from "../../../base/words/sides";
import type { BoardInput, Mark } from "../../../board/scene";
import { tell, viewOf, type SessionOf } from "../../session/session";
import type { Pointer } from "../controls";
import { createLiveMarks } from "../live-marks";
import type { Editor, Unit } from "./editor";
import { select, sendEdit, whyNot, type EditingSelection } from "./edits";

/** A unit is dragged to its new place, or picked with one click and put down with another. */
export function createPointer<G extends Named, Selection extends EditingSelection>(
  session: SessionOf<G, Selection>,
  editor: Editor<G>,
): Pointer {
  const live = createLiveMarks();
  let over: Point | null = null;
  let lifted = false;

  function picked(): Unit | undefined {
    return editor.units(viewOf(session)).find(({ id }) => id === session.selection.getState().selected);
  }

  function landingMarks({ id, name }: Unit, point: Point): Mark[] {
    const { at, token } = editor.landing(viewOf(session), id, point);
    const why = whyNot(session, { kind: "place", unit: id, at });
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
    const { at, token } = editor.landing(viewOf(session), unit.id, point);
    if (!unit.token || distance(unit.token.at, token.at) > 0)
      sendEdit(session, { kind: "place", unit: unit.id, at });
  }

  /** Or the next click on the board would move it again. A refusal stays on show. */
  function endDrag(): void {
    letGo();
    session.selection.setState((held) => ({ ...held, selected: null }));
  }

  const input: BoardInput = {
    hover: (at, token) => pointAt(token === null ? at : null),
    tap(at, token) {
      if (token === null) putDown(at);
      else select(session, token === picked()?.id ? null : token);
    },
    lift(token) {
      const refusal = editor.refusal(viewOf(session));
      lifted = refusal === null;
      if (refusal === null) select(session, token);
      else tell(session, session.host.explain(refusal, viewOf(session)));
      return lifted;
    },
    drag: (at) => lifted && pointAt(at),
    drop(at) {
      if (!lifted) return;
      putDown(at);
      endDrag();
    },
    cancel: endDrag,
  };

  function follow(): () => void {
    // A drag that was under way belongs to a position that is gone.
    const stops = [session.match.subscribe(letGo), session.selection.subscribe(show)];
    return () => stops.forEach((stop) => stop());
  }

  return { input, live, follow };
}
