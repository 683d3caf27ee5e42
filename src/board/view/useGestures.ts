import { useEffect, useLayoutEffect, useRef, type RefObject } from "react";
import type { Point } from "../../base/geometry/point";
import { toInches, type Camera } from "../camera";
import { advance, IDLE, type Pointer, type Signal } from "../gesture";
import { ORIGIN } from "../pen";
import type { BoardInput, Scene } from "../scene";
import { twoFingers, wheelSteer } from "../steering";
import type { Steer } from "../zoom";

const RIGHT_BUTTON_HELD = 2;

interface Latest {
  readonly camera: Camera;
  readonly scene: Scene;
  readonly input: BoardInput;
  readonly zoomed: boolean;
  readonly steer: (steer: Steer) => void;
}

/** Feeds an element's pointer events to the gesture machine. A gesture outlives any re-render. */
export function useGestures(root: RefObject<HTMLElement | null>, current: Latest): void {
  const latest = useRef(current);
  useLayoutEffect(() => {
    latest.current = current;
  });
  useEffect(() => (root.current ? listen(root.current, () => latest.current) : undefined), [root]);
}

function listen(element: HTMLElement, latest: () => Latest): () => void {
  let gesture = IDLE;
  /** The pixel at which the ground was last held. */
  let held = ORIGIN;
  const fingers = twoFingers((steer) => latest().steer(steer));
  const listening = new AbortController();
  const { signal } = listening;

  function send(next: Signal): void {
    const { camera, scene, input, zoomed } = latest();
    gesture = advance(gesture, next, { scene, scale: camera.scale, input, zoomed });
  }

  function cancel(): void {
    send({ kind: "cancel" });
  }

  function pixelOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function pointerOf(event: PointerEvent, pixel = pixelOf(event)): Pointer {
    const at = toInches(latest().camera, pixel);
    return { id: event.pointerId, touch: event.pointerType === "touch", at };
  }

  function on<K extends keyof HTMLElementEventMap>(
    type: K,
    handle: (event: HTMLElementEventMap[K]) => void,
  ): void {
    element.addEventListener(type, handle, { signal, passive: false });
  }

  function escape(event: KeyboardEvent): void {
    if (event.key !== "Escape" || gesture.kind === "idle") return;
    // This press is used up: it must not also close whatever else is open.
    event.stopPropagation();
    cancel();
  }

  on("pointerdown", (event) => {
    held = pixelOf(event);
    if (event.pointerType === "touch") fingers.press(event.pointerId, held);
    if (event.button !== 0 || !event.isPrimary) {
      cancel();
      return;
    }
    element.setPointerCapture(event.pointerId);
    send({ kind: "down", pointer: pointerOf(event) });
  });
  on("pointermove", (event) => {
    const pixel = pixelOf(event);
    fingers.move(event.pointerId, pixel);
    // A second button pressed during a drag arrives as a move.
    if (event.buttons & RIGHT_BUTTON_HELD) cancel();
    else send({ kind: "move", pointer: pointerOf(event, pixel) });
    if (gesture.kind !== "panning" || gesture.pointer.id !== event.pointerId) return;
    latest().steer({ from: held, to: pixel, by: 1 });
    held = pixel;
  });
  on("pointerup", (event) => {
    fingers.release(event.pointerId);
    send({ kind: "up", pointer: pointerOf(event), shift: event.shiftKey });
  });
  on("wheel", (event) => {
    // Or the browser would zoom the page, or take a sideways scroll for Back.
    event.preventDefault();
    latest().steer(wheelSteer(event, pixelOf(event)));
  });
  on("pointerleave", (event) => {
    if (event.pointerType !== "touch") send({ kind: "leave" });
  });
  on("pointercancel", (event) => {
    fingers.release(event.pointerId);
    cancel();
  });
  on("contextmenu", (event) => {
    event.preventDefault();
    // A resting finger asks for the menu too, and means nothing by it.
    if (gesture.kind !== "idle" && !gesture.pointer.touch) cancel();
  });
  window.addEventListener("keydown", escape, { signal, capture: true });
  window.addEventListener("blur", cancel, { signal });

  return () => {
    listening.abort();
    cancel();
  };
}
