import { seededRandom } from "../../base/core/dice";
import { isComputersTurn, mayAct, send, tell, viewOf } from "../../shared/session/session";
import { freshIdentity } from "../../shared/storage/identity";
import { deploymentFor, edgeFor, shrineFor } from "../content/placing";
import { actionsLeft, turnOf } from "../rules/activation";
import { planAttack } from "../rules/attack";
import { fighterOf, isStanding } from "../rules/fighters";
import type { Route } from "../rules/route";
import { endFirst } from "../words/prompt";
import { explain } from "../words/refusals";
import { aimAtFighter, type Aim } from "./aim";
import { isRollOpen } from "./auto-advance";
import type { Session } from "./session";

/** Does what was aimed at, or says why not. Clicks, drags and keys all end here. */
export function carryOut(session: Session, aim: Aim): void {
  if (!mayAct(session)) return;
  const state = viewOf(session);
  switch (aim.kind) {
    case "nothing": {
      session.selection.setState({ chosen: null, selected: null, notice: null });
      return;
    }
    case "refused": {
      session.selection.setState({ notice: explain(aim.refusal, state), selected: aim.fighter?.id ?? null });
      return;
    }
    case "friend": {
      session.selection.setState({ notice: endFirst(state, aim.active), selected: aim.fighter.id });
      return;
    }
    case "select": {
      session.selection.setState({ selected: aim.fighter.id, notice: null });
      return;
    }
    case "target": {
      chooseTarget(session, aim.attack.target);
      return;
    }
    case "shrine":
      send(session, { kind: "place-shrine", at: aim.at });
      return;
    case "edge":
      send(session, { kind: "pick-edge", edge: aim.edge });
      return;
    case "place":
      send(session, { kind: "deploy", places: { [aim.fighter.id]: aim.fighter.at } });
      return;
    case "activate": {
      // Accepting may have passed the choice to the computer.
      const activate = (): void => {
        if (!isComputersTurn(session)) send(session, { kind: "activate", fighter: aim.fighter.id });
      };
      if (isRollOpen(state)) send(session, { kind: "accept" }, activate);
      else activate();
      return;
    }
    case "move": {
      const [attack] = aim.attacks;
      send(session, { kind: "move", path: aim.route.move.path.slice(1) }, () => {
        if (attack?.melee) chooseTarget(session, attack.target);
      });
    }
  }
}

export function addWaypoint(session: Session, { move }: Route): void {
  const { waypoints } = session.selection.getState();
  session.selection.setState({
    waypoints: [...waypoints, move.turn.fighter.at],
    pinning: false,
    chosen: null,
    notice: null,
  });
}

function pickFighter(session: Session, id: string): void {
  const state = viewOf(session);
  const fighter = fighterOf(state, id);
  if (isStanding(fighter)) carryOut(session, aimAtFighter(state, session.selection.getState(), fighter));
}

/** Whether the fighter may be dragged. Picking up one that is ready activates it. */
export function pickUp(session: Session, id: string): boolean {
  if (!mayAct(session)) return false;
  const state = viewOf(session);
  const { step } = state;
  const fighter = fighterOf(state, id);
  if (step.kind === "act" && step.activation.fighter !== id) {
    tell(session, endFirst(state, fighterOf(state, step.activation.fighter)));
    return false;
  }
  if (step.kind === "deploy" && fighter.side !== step.side) {
    tell(session, explain({ code: "not-your-fighter", fighter: id, side: step.side }, state));
    return false;
  }
  if (step.kind !== "act" && step.kind !== "deploy") {
    pickFighter(session, id);
    return viewOf(session).step.kind === "act";
  }
  session.selection.setState({ chosen: null, hovered: null, selected: null, notice: null });
  return true;
}

/** Opens the dice tray, with all remaining actions chosen unless told otherwise. */
export function chooseTarget(session: Session, target: string, count?: number): void {
  const state = viewOf(session);
  const turn = turnOf(state);
  if (!turn.ok) {
    tell(session, explain(turn.refusal, state));
    return;
  }
  const dice = count ?? actionsLeft(turn.value.activation);
  const plan = planAttack(state, turn.value, target, dice);
  if (!plan.ok) {
    tell(session, explain(plan.refusal, state));
    return;
  }
  session.selection.setState({ chosen: { target, dice }, selected: null, ruler: null, notice: null });
}

/** Makes the set-up choice that is due. Each press gives another. */
export function placeForMe(session: Session): void {
  const state = viewOf(session);
  const { step } = state;
  const random = seededRandom(freshIdentity().seed);
  if (step.kind === "shrine") send(session, { kind: "place-shrine", at: shrineFor(state, random) });
  if (step.kind === "edge") send(session, { kind: "pick-edge", edge: edgeFor(state, random) });
  if (step.kind === "deploy")
    send(session, { kind: "deploy", places: deploymentFor(state, step.side, random) });
}
