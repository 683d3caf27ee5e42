import type { Edit, EditCommand } from "../../../base/core/edit";
import type { Point } from "../../../base/geometry/point";
import type { Saying } from "../../../base/words/phrase";
import type { Named } from "../../../base/words/sides";
import { closeSandbox, tell, viewOf, type AnySelection, type SessionOf } from "../../session/session";

export interface EditingSelection extends AnySelection {
  readonly selected: string | null;
  readonly peek?: unknown;
}

function commandFor(edit: Edit<Point>): EditCommand<Point> {
  return { kind: "edit", edit };
}

export function select<G extends Named, Selection extends EditingSelection>(
  { selection }: SessionOf<G, Selection>,
  selected: string | null,
): void {
  selection.setState((held) => ({ ...held, selected, notice: null }));
}

/** Any change to the match clears the selection, but the demonstrator is still at work on the same unit. */
export function keepingSelection<G extends Named, Selection extends EditingSelection>(
  session: SessionOf<G, Selection>,
  change: () => void,
): void {
  const { selected } = session.selection.getState();
  change();
  select(session, selected);
}

export function whyNot<G extends Named, Selection extends EditingSelection>(
  session: SessionOf<G, Selection>,
  edit: Edit<Point>,
): Saying | null {
  const refusal = session.match.check(commandFor(edit));
  return refusal === null ? null : session.host.explain(refusal, viewOf(session));
}

/** Makes the edit, or says why not. It is nobody's move, so it may be made in the computer's turn. */
export function sendEdit<G extends Named, Selection extends EditingSelection>(
  session: SessionOf<G, Selection>,
  edit: Edit<Point>,
): void {
  const why = whyNot(session, edit);
  if (why) {
    tell(session, why);
    return;
  }
  keepingSelection(session, () => session.match.send(commandFor(edit)));
  if (session.host.game.pending(viewOf(session)).kind === "over") closeSandbox();
}
