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

interface Surface {
  readonly scene: Pick<Scene, "size" | "tokens">;
  /** Pixels to the inch. */
  readonly scale: number;
  readonly input: BoardInput;
  /** Only a zoomed board can be panned. */
  readonly zoomed?: boolean;
}

/** Tells the board's input what a signal means, and gives the gesture that follows. */
export function advance(gesture: Gesture, signal: Signal, surface: Surface): Gesture {
  switch (signal.kind) {
    case "down":
      if (gesture.kind !== "idle") return cancel(gesture, surface);
      return { kind: "pressed", pointer: signal.pointer, token: tokenUnder(signal.pointer, surface) };
    case "move":
      return move(gesture, signal.pointer, surface);
    case "up":
      return release(gesture, signal.pointer, signal.shift, surface);
    case "leave":
      if (gesture.kind !== "dragging") surface.input.hover(null, null);
      return gesture;
    case "cancel":
      return cancel(gesture, surface);
  }
}

function move(gesture: Gesture, pointer: Pointer, surface: Surface): Gesture {
  if (gesture.kind === "idle") {
    if (!pointer.touch) hover(pointer, surface);
    return gesture;
  }
  if (pointer.id !== gesture.pointer.id) return gesture;
  const next = gesture.kind === "pressed" ? lift(gesture, pointer, surface) : gesture;
  if (next.kind === "dragging") surface.input.drag(centreOf(next, pointer));
  return next;
}

function hover(pointer: Pointer, surface: Surface): void {
  if (isOnBoard(pointer, surface)) surface.input.hover(pointer.at, tokenUnder(pointer, surface)?.id ?? null);
  else surface.input.hover(null, null);
}

function lift(press: Pressed, pointer: Pointer, surface: Surface): Gesture {
  const { token } = press;
  const slops = slopsMoved(press, pointer, surface);
  if (!token?.draggable) return surface.zoomed && slops > SLIDE ? { kind: "panning", pointer } : press;
  if (slops <= 1) return press;
  if (!surface.input.lift(token.id)) return IDLE;
  const offset = { x: token.at.x - press.pointer.at.x, y: token.at.y - press.pointer.at.y };
  return { kind: "dragging", pointer, offset };
}

function release(gesture: Gesture, pointer: Pointer, shift: boolean, surface: Surface): Gesture {
  if (gesture.kind === "idle" || pointer.id !== gesture.pointer.id) return gesture;
  if (gesture.kind === "dragging") surface.input.drop(centreOf(gesture, pointer));
  else if (gesture.kind === "pressed" && isTap(gesture, pointer, surface))
    surface.input.tap(gesture.pointer.at, gesture.token?.id ?? null, shift);
  return IDLE;
}

function isTap(press: Pressed, pointer: Pointer, surface: Surface): boolean {
  const aimed = press.token !== null || isOnBoard(press.pointer, surface);
  return aimed && slopsMoved(press, pointer, surface) <= SLIDE;
}

function cancel(gesture: Gesture, { input }: Surface): Gesture {
  if (gesture.kind === "dragging") input.cancel();
  return IDLE;
}

function centreOf({ offset }: Dragging, { at }: Pointer): Point {
  return { x: at.x + offset.x, y: at.y + offset.y };
}

function slopsMoved(press: Pressed, pointer: Pointer, { scale }: Surface): number {
  return (distance(press.pointer.at, pointer.at) * scale) / (pointer.touch ? FINGER : MOUSE).slop;
}

function isOnBoard({ at }: Pointer, { scene }: Surface): boolean {
  return boxHolds({ left: 0, top: 0, right: scene.size, bottom: scene.size }, at, 0);
}

/** The token whose rim is nearest, so that a generous reach never steals from a neighbour. */
function tokenUnder({ at, touch }: Pointer, { scene, scale }: Surface): Token | null {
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
