import type { BoardInput, Mark } from "../../board/scene";
import { deepEqual } from "../../core/equal";
import type { Point } from "../../geometry/point";
import { fighterOf, standing } from "../../rules/might/fighters";
import type { Standing } from "../../rules/might/state";
import { aimAt, aimAtFighter, aimDrop, aimPlace, NO_AIM, type Aim } from "../../store/might/aim";
import { dropEarly, needsRealDie } from "../../store/might/early-drop";
import { addWaypoint, carryOut, pickUp } from "../../store/might/intents";
import { pinned, rulerEndAt, type Ruler } from "../../store/might/ruler";
import type { Preview, Table } from "../../store/might/table";
import { isComputersTurn, mayAct, viewOf } from "../../store/table";
import type { Pointer } from "../table/controls";
import { createLiveMarks } from "../table/live-marks";
import { withoutDoubleClicks } from "../table/double-click";
import { aimMarks } from "./marks/aim";
import { rulerMarks } from "./marks/ruler";

function previewOf(aim: Aim): Preview | null {
  return aim.kind === "move" ? { actions: aim.route.move.actions, attack: aim.attacks[0] ?? null } : null;
}

/** Leaves out the distance, which changes at every pointer move and which the cards don't show. */
function gistOf(preview: Preview | null): unknown[] {
  const attack = preview?.attack;
  return [preview?.actions, attack?.target, attack?.melee, attack?.modifiers];
}

/** Turns what the player does on the board into aims, and draws each before it is carried out. */
export function createPointer(table: Table): Pointer {
  const live = createLiveMarks();
  let over: { at: Point; token: string | null } | null = null;
  let lifted: string | null = null;
  /** The lifted fighter, if its real action die is still to be rolled. */
  let unrolled: Standing | null = null;

  function aim(): Aim {
    const state = viewOf(table);
    const hand = table.hand.getState();
    if (hand.ruler || table.host.readOnly || isComputersTurn(table)) return NO_AIM;
    if (over && lifted !== null) {
      if (unrolled) return { kind: "place", fighter: { ...unrolled, at: over.at }, refusal: null };
      const deploying = state.step.kind === "deploy";
      return deploying ? aimPlace(state, fighterOf(state, lifted), over.at) : aimDrop(state, hand, over.at);
    }
    // On its way to the Roll button the pointer crosses the board, which is no wish to move.
    if (over) return hand.chosen && over.token === null ? NO_AIM : aimAt(state, hand, over.at, over.token);
    const shown = standing(state).find(({ id }) => id === (hand.hovered ?? hand.selected));
    return shown ? aimAtFighter(state, hand, shown) : NO_AIM;
  }

  function measuring([from, to]: Ruler): Mark[] {
    const state = viewOf(table);
    const end = to ?? (over ? rulerEndAt(state, over.at, over.token) : from);
    return from && end ? rulerMarks(state, from, end) : [];
  }

  function show(): void {
    const hand = table.hand.getState();
    const shown = aim();
    live.set(hand.ruler ? measuring(hand.ruler) : aimMarks(viewOf(table), hand, shown));
    const next = previewOf(shown);
    if (!deepEqual(gistOf(next), gistOf(table.preview.getState()))) table.preview.setState(next, true);
  }

  function commit(at: Point, token: string | null, asWaypoint = false): void {
    over = { at, token };
    const { ruler } = table.hand.getState();
    const aimed = aim();
    over = null;
    lifted = null;
    if (ruler) table.hand.setState({ ruler: pinned(ruler, rulerEndAt(viewOf(table), at, token)) });
    else if (asWaypoint && aimed.kind === "move") addWaypoint(table, aimed.route);
    else carryOut(table, aimed);
    show();
  }

  const input: BoardInput = {
    hover(at, token) {
      // By the time the pointer has left, a roster row may have taken over the hovering.
      const leftEmpty = at === null && (over?.token ?? null) !== table.hand.getState().hovered;
      over = at && { at, token };
      if (leftEmpty || table.hand.getState().hovered === token) show();
      else table.hand.setState({ hovered: token });
    },
    tap: withoutDoubleClicks(table, commit),
    lift(token) {
      over = null;
      unrolled = null;
      const fighter = standing(viewOf(table)).find(({ id }) => id === token);
      if (fighter && table.hand.getState().ruler)
        table.hand.setState({ ruler: [{ at: fighter.at, fighter }] });
      else if (!mayAct(table)) return false;
      else if (fighter && needsRealDie(table, fighter)) unrolled = fighter;
      else if (!pickUp(table, token)) return false;
      lifted = token;
      return true;
    },
    drag(at) {
      if (lifted === null) return;
      over = { at, token: null };
      show();
    },
    drop(at) {
      if (lifted === null) return;
      if (unrolled) {
        input.cancel();
        dropEarly(table, unrolled, at);
      } else commit(at, null);
    },
    cancel() {
      over = null;
      lifted = null;
      table.hand.setState({ waypoints: [] });
    },
  };

  /** In mid-drag there is no click to shift, so Shift alone pins a waypoint. */
  function pinWhileDragging({ key, repeat }: KeyboardEvent): void {
    const aimed = key === "Shift" && !repeat && lifted !== null ? aim() : NO_AIM;
    if (aimed.kind === "move") addWaypoint(table, aimed.route);
  }

  function follow(): () => void {
    show();
    window.addEventListener("keydown", pinWhileDragging);
    const stops = [
      table.match.subscribe(() => {
        // A drag that was under way belongs to a position that is gone.
        over = null;
        lifted = null;
        show();
      }),
      table.hand.subscribe(show),
      () => window.removeEventListener("keydown", pinWhileDragging),
    ];
    return () => stops.forEach((stop) => stop());
  }

  return { input, live, follow };
}
