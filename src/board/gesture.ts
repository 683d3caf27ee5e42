import { distance, type Point } from "../base/geometry/point";
import { boxHolds } from "../base/geometry/shape";
import type { BoardInput, Scene, Token } from "./scene";

/** In pixels: how far a press may wander before it is a drag, and how far it may miss a base. */
const MOUSE = { slop: 4, reach: 2 };
const FINGER = { slop: 10, reach: 14 };

/** Where nothing can be dragged, a hurried click may slide this many slops and still count. */
const SLIDE = 3;

export interface Pointer {
  readonly id: number;
  readonly touch: boolean;
  readonly at: Point;
}

export type Signal =
  | { readonly kind: "down" | "move"; readonly pointer: Pointer }
  | { readonly kind: "up"; readonly pointer: Pointer; readonly shift: boolean }
  | { readonly kind: "leave" | "cancel" };

interface Pressed {
  readonly kind: "pressed";
  readonly pointer: Pointer;
  readonly token: Token | null;
}

interface Dragging {
  readonly kind: "dragging";
  readonly pointer: Pointer;
  /** From the pointer to the token's centre. */
  readonly offset: Point;
}

interface Panning {
  readonly kind: "panning";
  readonly pointer: Pointer;
}

type Gesture = { readonly kind: "idle" } | Pressed | Dragging | Panning;

export const IDLE: Gesture = { kind: "idle" };

interface Table {
  readonly scene: Pick<Scene, "size" | "tokens">;
  /** Pixels to the inch. */
  readonly scale: number;
  readonly input: BoardInput;
  /** Only a zoomed board can be panned. */
  readonly zoomed?: boolean;
}

/** Tells the table's input what a signal means, and gives the gesture that follows. */
export function advance(gesture: Gesture, signal: Signal, table: Table): Gesture {
  switch (signal.kind) {
    case "down":
      if (gesture.kind !== "idle") return cancel(gesture, table);
      return { kind: "pressed", pointer: signal.pointer, token: tokenUnder(signal.pointer, table) };
    case "move":
      return move(gesture, signal.pointer, table);
    case "up":
      return release(gesture, signal.pointer, signal.shift, table);
    case "leave":
      if (gesture.kind !== "dragging") table.input.hover(null, null);
      return gesture;
    case "cancel":
      return cancel(gesture, table);
  }
}

function move(gesture: Gesture, pointer: Pointer, table: Table): Gesture {
  if (gesture.kind === "idle") {
    if (!pointer.touch) hover(pointer, table);
    return gesture;
  }
  if (pointer.id !== gesture.pointer.id) return gesture;
  const next = gesture.kind === "pressed" ? lift(gesture, pointer, table) : gesture;
  if (next.kind === "dragging") table.input.drag(centreOf(next, pointer));
  return next;
}

function hover(pointer: Pointer, table: Table): void {
  if (isOnBoard(pointer, table)) table.input.hover(pointer.at, tokenUnder(pointer, table)?.id ?? null);
  else table.input.hover(null, null);
}

function lift(press: Pressed, pointer: Pointer, table: Table): Gesture {
  const { token } = press;
  const slops = slopsMoved(press, pointer, table);
  if (!token?.draggable) return table.zoomed && slops > SLIDE ? { kind: "panning", pointer } : press;
  if (slops <= 1) return press;
  if (!table.input.lift(token.id)) return IDLE;
  const offset = { x: token.at.x - press.pointer.at.x, y: token.at.y - press.pointer.at.y };
  return { kind: "dragging", pointer, offset };
}

function release(gesture: Gesture, pointer: Pointer, shift: boolean, table: Table): Gesture {
  if (gesture.kind === "idle" || pointer.id !== gesture.pointer.id) return gesture;
  if (gesture.kind === "dragging") table.input.drop(centreOf(gesture, pointer));
  else if (gesture.kind === "pressed" && isTap(gesture, pointer, table))
    table.input.tap(gesture.pointer.at, gesture.token?.id ?? null, shift);
  return IDLE;
}

function isTap(press: Pressed, pointer: Pointer, table: Table): boolean {
  const aimed = press.token !== null || isOnBoard(press.pointer, table);
  return aimed && slopsMoved(press, pointer, table) <= SLIDE;
}

function cancel(gesture: Gesture, { input }: Table): Gesture {
  if (gesture.kind === "dragging") input.cancel();
  return IDLE;
}

function centreOf({ offset }: Dragging, { at }: Pointer): Point {
  return { x: at.x + offset.x, y: at.y + offset.y };
}

function slopsMoved(press: Pressed, pointer: Pointer, { scale }: Table): number {
  return (distance(press.pointer.at, pointer.at) * scale) / (pointer.touch ? FINGER : MOUSE).slop;
}

function isOnBoard({ at }: Pointer, { scene }: Table): boolean {
  return boxHolds({ left: 0, top: 0, right: scene.size, bottom: scene.size }, at, 0);
}

/** The token whose rim is nearest, so that a generous reach never steals from a neighbour. */
function tokenUnder({ at, touch }: Pointer, { scene, scale }: Table): Token | null {
  let nearest: Token | null = null;
  let least = (touch ? FINGER : MOUSE).reach / scale;
  for (const token of scene.tokens) {
    const gap = distance(at, token.at) - token.radius;
    if (gap > least) continue;
    nearest = token;
    least = gap;
  }
  return nearest;
}
