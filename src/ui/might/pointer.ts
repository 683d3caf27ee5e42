import type { BoardInput } from "../../board/scene";
import type { Point } from "../../geometry/point";
import { fighterOf, standing } from "../../rules/might/fighters";
import { aimAt, aimAtFighter, aimMove, aimPlace, NO_AIM, type Aim } from "../../store/might/aim";
import { carryOut, pickUp } from "../../store/might/intents";
import { viewOf, type Preview, type Table } from "../../store/might/table";
import { createLiveMarks, type SettableMarks } from "../table/live-marks";
import { aimMarks } from "./marks/aim";

export interface Pointer {
  readonly input: BoardInput;
  readonly live: SettableMarks;
  /** Keeps the marks true as the game changes, until the function that it returns is called. */
  readonly follow: () => () => void;
}

function previewOf(aim: Aim): Preview | null {
  return aim.kind === "move" ? { actions: aim.route.move.actions, attack: aim.attacks[0] ?? null } : null;
}

/** Leaves out the distance, which changes at every pointer move and which the cards don't show. */
function gistOf(preview: Preview | null): string {
  return JSON.stringify([
    preview?.actions,
    preview?.attack?.target,
    preview?.attack?.melee,
    preview?.attack?.modifiers,
  ]);
}

/** Turns what the player does on the board into aims, and draws each before it is carried out. */
export function createPointer(table: Table): Pointer {
  const live = createLiveMarks();
  let over: { at: Point; token: string | null } | null = null;
  let lifted: string | null = null;

  function aim(): Aim {
    const state = viewOf(table);
    const hand = table.hand.getState();
    if (over && lifted !== null) {
      const deploying = state.step.kind === "deploy";
      return deploying ? aimPlace(state, fighterOf(state, lifted), over.at) : aimMove(state, hand, over.at);
    }
    if (over) return aimAt(state, hand, over.at, over.token);
    const shown = standing(state).find(({ id }) => id === (hand.hovered ?? hand.selected));
    return shown ? aimAtFighter(state, hand, shown) : NO_AIM;
  }

  function show(): void {
    const { chosen } = table.hand.getState();
    const aimed = aim();
    // On its way to the Roll button the pointer crosses the board, which is no wish to move.
    const shown = chosen && aimed.kind === "move" && lifted === null ? NO_AIM : aimed;
    live.set(aimMarks(viewOf(table), shown));
    const next = previewOf(shown);
    if (gistOf(next) !== gistOf(table.preview.getState())) table.preview.setState(next, true);
  }

  function commit(): void {
    const aimed = aim();
    over = null;
    lifted = null;
    carryOut(table, aimed);
    show();
  }

  const input: BoardInput = {
    hover(at, token) {
      over = at && { at, token };
      if (table.hand.getState().hovered === token) show();
      else table.hand.setState({ hovered: token });
    },
    tap(at, token) {
      over = { at, token };
      commit();
    },
    lift(token) {
      over = null;
      if (!pickUp(table, token)) return false;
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
      over = { at, token: null };
      commit();
    },
    cancel() {
      over = null;
      lifted = null;
      table.hand.setState({ waypoints: [] });
    },
  };

  function follow(): () => void {
    show();
    const stops = [
      table.match.subscribe(() => {
        // A drag that was under way belongs to a position that is gone.
        over = null;
        lifted = null;
        show();
      }),
      table.hand.subscribe(show),
    ];
    return () => stops.forEach((stop) => stop());
  }

  return { input, live, follow };
}
