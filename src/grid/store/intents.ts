import { seededRandom } from "../../base/core/dice";
import { phrase, saying } from "../../base/words/phrase";
import { mayAct, send, tell, viewOf } from "../../shared/session/session";
import { freshIdentity } from "../../shared/storage/identity";
import { deploymentFor } from "../content/placing";
import { figureOf, isStanding } from "../rules/figures";
import { named } from "../words/names";
import { explain } from "../words/refusals";
import { aimAtFigure, type Aim } from "./aim";
import type { Session } from "./session";

const NO_WAY = saying("G6", "No way leads there: walls and figures block every path.");

/** Does what was aimed at, or says why not. Clicks, drags and keys all end here. */
export function carryOut(session: Session, aim: Aim): void {
  if (!mayAct(session)) return;
  const state = viewOf(session);
  const { selection } = session;
  switch (aim.kind) {
    case "nothing":
      selection.setState({ chosen: null, selected: null, notice: null });
      return;
    case "refused":
      selection.setState({ chosen: null, selected: aim.figure.id, notice: explain(aim.refusal, state) });
      return;
    case "out-of-reach":
      tell(session, aim.refusal ? explain(aim.refusal, state) : NO_WAY);
      return;
    case "friend": {
      const notice = saying("G5", phrase`End the activation of ${named(state, aim.active.id)} first.`);
      selection.setState({ chosen: null, selected: aim.figure.id, notice });
      return;
    }
    case "select":
      selection.setState({ chosen: null, selected: aim.figure.id, notice: null });
      return;
    case "target":
      chooseTarget(session, aim.figure.id);
      return;
    case "place": {
      const moved = aim.swapped ? [aim.figure, aim.swapped] : [aim.figure];
      send(session, { kind: "deploy", places: Object.fromEntries(moved.map(({ id, at }) => [id, at])) });
      return;
    }
    case "switch":
    case "activate":
      if (aim.kind === "switch") giveActivationBack(session);
      send(session, { kind: "activate", figure: aim.figure.id });
      return;
    case "move":
      send(session, { kind: "move", path: aim.move.path });
  }
}

/** An activation rolls nothing, so until it is used it can be undone, unless that would undo an edit instead. */
function giveActivationBack({ match }: Session): void {
  const { match: played, view } = match.getState();
  if (played.moments.at(-1)?.entry.command.kind !== "edit") match.undo();
  else if (view.step.kind === "act")
    match.send({ kind: "edit", edit: { kind: "ready", unit: view.step.activation.figure } });
}

export function chooseTarget(session: Session, chosen: string): void {
  session.selection.setState({ chosen, selected: null, notice: null });
}

/** Whether the figure may be dragged. Picking up one that is ready activates it. */
export function pickUp(session: Session, id: string): boolean {
  if (!mayAct(session)) return false;
  const state = viewOf(session);
  const figure = figureOf(state, id);
  if (!isStanding(figure)) return false;
  if ("side" in state.step && state.step.side !== figure.side) {
    tell(session, explain({ code: "not-your-figure", figure: id, side: state.step.side }, state));
    return false;
  }
  carryOut(session, aimAtFigure(state, figure));
  const { step } = viewOf(session);
  if (step.kind === "roll-off-due") tell(session, explain({ code: "not-now", step: step.kind }, state));
  const lifted = step.kind === "deploy" || (step.kind === "act" && step.activation.figure === id);
  if (lifted) session.selection.setState({ hovered: null, selected: null });
  return lifted;
}

/** Each press gives another deployment. */
export function deployForMe(session: Session): void {
  const state = viewOf(session);
  if (state.step.kind !== "deploy") return;
  const places = deploymentFor(state, state.step.side, seededRandom(freshIdentity().seed));
  send(session, { kind: "deploy", places });
}
