import { seededRandom } from "../../core/dice";
import { actionsLeft, turnOf } from "../../rules/might/activation";
import { planAttack } from "../../rules/might/attack";
import { isStanding, fighterOf } from "../../rules/might/fighters";
import type { Route } from "../../rules/might/route";
import { explain } from "../../words/might/refusals";
import { endFirst } from "../../words/might/prompt";
import { deploymentFor, edgeFor, shrineFor } from "../../content/placing";
import { freshIdentity } from "../games";
import { aimAtFighter, type Aim } from "./aim";
import { isRollOpen } from "./pace";
import type { Table } from "./table";
import { isComputersTurn, mayAct, send, tell, viewOf } from "../table";

/** Does what was aimed at, or says why not. Clicks, drags and keys all end here. */
export function carryOut(table: Table, aim: Aim): void {
  if (!mayAct(table)) return;
  const state = viewOf(table);
  switch (aim.kind) {
    case "nothing": {
      table.hand.setState({ chosen: null, selected: null, notice: null });
      return;
    }
    case "refused": {
      table.hand.setState({ notice: explain(aim.refusal, state), selected: aim.fighter?.id ?? null });
      return;
    }
    case "friend": {
      table.hand.setState({ notice: endFirst(state, aim.active), selected: aim.fighter.id });
      return;
    }
    case "select": {
      table.hand.setState({ selected: aim.fighter.id, notice: null });
      return;
    }
    case "target": {
      chooseTarget(table, aim.attack.target);
      return;
    }
    case "shrine":
      send(table, { kind: "place-shrine", at: aim.at });
      return;
    case "edge":
      send(table, { kind: "pick-edge", edge: aim.edge });
      return;
    case "place":
      send(table, { kind: "deploy", places: { [aim.fighter.id]: aim.fighter.at } });
      return;
    case "activate":
      if (isRollOpen(state)) send(table, { kind: "accept" });
      // Accepting may have passed the choice to the computer.
      if (!isComputersTurn(table)) send(table, { kind: "activate", fighter: aim.fighter.id });
      return;
    case "move": {
      const [attack] = aim.attacks;
      const moved = send(table, { kind: "move", path: aim.route.move.path.slice(1) });
      if (moved && attack?.melee) chooseTarget(table, attack.target);
    }
  }
}

export function addWaypoint(table: Table, { move }: Route): void {
  const { waypoints } = table.hand.getState();
  table.hand.setState({ waypoints: [...waypoints, move.turn.fighter.at], chosen: null, notice: null });
}

function pickFighter(table: Table, id: string): void {
  const state = viewOf(table);
  const fighter = fighterOf(state, id);
  if (isStanding(fighter)) carryOut(table, aimAtFighter(state, table.hand.getState(), fighter));
}

/** Whether the fighter may be dragged. Picking up one that is ready activates it. */
export function pickUp(table: Table, id: string): boolean {
  if (!mayAct(table)) return false;
  const state = viewOf(table);
  const { step } = state;
  const fighter = fighterOf(state, id);
  if (step.kind === "act" && step.activation.fighter !== id) {
    tell(table, endFirst(state, fighterOf(state, step.activation.fighter)));
    return false;
  }
  if (step.kind === "deploy" && fighter.side !== step.side) {
    tell(table, explain({ code: "not-your-fighter", fighter: id, side: step.side }, state));
    return false;
  }
  if (step.kind !== "act" && step.kind !== "deploy") {
    pickFighter(table, id);
    return viewOf(table).step.kind === "act";
  }
  table.hand.setState({ chosen: null, hovered: null, selected: null, notice: null });
  return true;
}

/** Opens the dice tray, with all remaining actions chosen unless told otherwise. */
export function chooseTarget(table: Table, target: string, count?: number): void {
  const state = viewOf(table);
  const turn = turnOf(state);
  if (!turn.ok) {
    tell(table, explain(turn.refusal, state));
    return;
  }
  const dice = count ?? actionsLeft(turn.value.activation);
  const plan = planAttack(state, turn.value, target, dice);
  if (!plan.ok) {
    tell(table, explain(plan.refusal, state));
    return;
  }
  table.hand.setState({ chosen: { target, dice }, selected: null, ruler: null, notice: null });
}

/** Makes the set-up choice that is due. Each press gives another. */
export function placeForMe(table: Table): void {
  const state = viewOf(table);
  const { step } = state;
  const random = seededRandom(freshIdentity().seed);
  if (step.kind === "shrine") send(table, { kind: "place-shrine", at: shrineFor(state, random) });
  if (step.kind === "edge") send(table, { kind: "pick-edge", edge: edgeFor(state, random) });
  if (step.kind === "deploy")
    send(table, { kind: "deploy", places: deploymentFor(state, step.side, random) });
}
