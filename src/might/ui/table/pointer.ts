import { deepEqual } from "../../../base/core/equal";
import type { Point } from "../../../base/geometry/point";
import type { BoardInput, Mark } from "../../../board/scene";
import { isComputersTurn, mayAct, viewOf } from "../../../shared/session/session";
import type { Pointer } from "../../../shared/table/controls";
import { createLiveMarks } from "../../../shared/table/live-marks";
import { fighterOf, standing } from "../../rules/fighters";
import type { Standing } from "../../rules/state";
import { aimAt, aimAtFighter, aimDrop, aimPlace, NO_AIM, type Aim } from "../../store/aim";
import { dropEarly, needsRealDie } from "../../store/early-drop";
import { addWaypoint, carryOut, pickUp } from "../../store/intents";
import { endPeek, isPeeking } from "../../store/peek";
import { pinned, rulerEndAt, type Ruler } from "../../store/ruler";
import type { Preview, Session } from "../../store/session";
import { useThreatsFound } from "../../store/threats";
import { aimMarks } from "../marks/aim";
import { rulerMarks } from "../marks/ruler";

/** Milliseconds without a move, after which a drag has paused. More than two frames. */
const PAUSE = 40;

function previewOf(aim: Aim): Preview | null {
  return aim.kind === "move" ? { actions: aim.route.move.actions, attack: aim.attacks[0] ?? null } : null;
}

/** Leaves out the distance, which changes at every pointer move and which the cards don't show. */
function gistOf(preview: Preview | null): unknown[] {
  const attack = preview?.attack;
  return [preview?.actions, attack?.target, attack?.melee, attack?.modifiers];
}

/** Turns what the player does on the board into aims, and draws each before it is carried out. */
export function createPointer(session: Session): Pointer {
  const live = createLiveMarks();
  let over: { at: Point; token: string | null } | null = null;
  let lifted: string | null = null;
  /** The lifted fighter, if its real action die is still to be rolled. */
  let unrolled: Standing | null = null;
  let pausing: ReturnType<typeof setTimeout> | undefined;

  function aim(): Aim {
    const state = viewOf(session);
    const selection = session.selection.getState();
    if (selection.ruler || isPeeking(session) || session.host.readOnly || isComputersTurn(session))
      return NO_AIM;
    if (over && lifted !== null) {
      if (unrolled) return { kind: "place", fighter: { ...unrolled, at: over.at }, refusal: null };
      const deploying = state.step.kind === "deploy";
      return deploying
        ? aimPlace(state, fighterOf(state, lifted), over.at)
        : aimDrop(state, selection, over.at);
    }
    // On its way to the Roll button the pointer crosses the board, which is no wish to move.
    if (over)
      return selection.chosen && over.token === null ? NO_AIM : aimAt(state, selection, over.at, over.token);
    const shown = standing(state).find(({ id }) => id === (selection.hovered ?? selection.selected));
    return shown ? aimAtFighter(state, selection, shown) : NO_AIM;
  }

  function measuring([from, to]: Ruler): Mark[] {
    const state = viewOf(session);
    const end = to ?? (over ? rulerEndAt(state, over.at, over.token) : from);
    return from && end ? rulerMarks(state, from, end) : [];
  }

  function show(): void {
    const selection = session.selection.getState();
    const shown = aim();
    live.set(selection.ruler ? measuring(selection.ruler) : aimMarks(viewOf(session), selection, shown));
    tellCards(previewOf(shown));
  }

  /** In mid-drag the eye is on the ghost and its tooltip, so the cards wait for a pause. */
  function tellCards(next: Preview | null): void {
    clearTimeout(pausing);
    if (deepEqual(gistOf(next), gistOf(session.preview.getState()))) return;
    if (lifted === null) session.preview.setState(next, true);
    else pausing = setTimeout(() => session.preview.setState(next, true), PAUSE);
  }

  function commit(at: Point, token: string | null, asWaypoint = false): void {
    over = { at, token };
    const { ruler, pinning } = session.selection.getState();
    const aimed = aim();
    over = null;
    lifted = null;
    if (ruler) session.selection.setState({ ruler: pinned(ruler, rulerEndAt(viewOf(session), at, token)) });
    else if (isPeeking(session)) endPeek(session);
    else if ((asWaypoint || pinning) && aimed.kind === "move") addWaypoint(session, aimed.route);
    else carryOut(session, aimed);
    show();
  }

  const input: BoardInput = {
    hover(at, token) {
      // By the time the pointer has left, a roster row may have taken over the hovering.
      const leftEmpty = at === null && (over?.token ?? null) !== session.selection.getState().hovered;
      over = at && { at, token };
      if (leftEmpty || session.selection.getState().hovered === token) show();
      else session.selection.setState({ hovered: token });
    },
    tap: commit,
    lift(token) {
      over = null;
      unrolled = null;
      const fighter = standing(viewOf(session)).find(({ id }) => id === token);
      if (fighter && session.selection.getState().ruler)
        session.selection.setState({ ruler: [{ at: fighter.at, fighter }] });
      else if (isPeeking(session)) {
        endPeek(session);
        return false;
      } else if (!mayAct(session)) return false;
      else if (fighter && needsRealDie(session, fighter)) unrolled = fighter;
      else if (!pickUp(session, token)) return false;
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
        dropEarly(session, unrolled, at);
      } else commit(at, null);
    },
    cancel() {
      over = null;
      lifted = null;
      session.selection.setState({ waypoints: [] });
    },
  };

  /** In mid-drag there is no click to shift, so Shift alone pins a waypoint. */
  function pinWhileDragging({ key, repeat }: KeyboardEvent): void {
    const aimed = key === "Shift" && !repeat && lifted !== null ? aim() : NO_AIM;
    if (aimed.kind === "move") addWaypoint(session, aimed.route);
  }

  function follow(): () => void {
    show();
    window.addEventListener("keydown", pinWhileDragging);
    const stops = [
      session.match.subscribe(() => {
        // A drag that was under way belongs to a position that is gone.
        over = null;
        lifted = null;
        show();
      }),
      session.selection.subscribe(show),
      useThreatsFound.subscribe(show),
      () => window.removeEventListener("keydown", pinWhileDragging),
      () => clearTimeout(pausing),
    ];
    return () => stops.forEach((stop) => stop());
  }

  return { input, live, follow };
}
