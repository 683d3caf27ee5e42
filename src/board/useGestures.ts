import { useEffect, useLayoutEffect, useRef, type RefObject } from "react";
import { toInches, type Camera } from "./camera";
import { advance, IDLE, type Pointer, type Signal } from "./gesture";
import type { BoardInput, Scene } from "./scene";

const RIGHT_BUTTON_HELD = 2;

interface Latest {
  readonly camera: Camera;
  readonly scene: Scene;
  readonly input: BoardInput;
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
  const listening = new AbortController();
  const { signal } = listening;

  function send(next: Signal): void {
    const { camera, scene, input } = latest();
    gesture = advance(gesture, next, { scene, scale: camera.scale, input });
  }

  function cancel(): void {
    send({ kind: "cancel" });
  }

  function pointerOf(event: PointerEvent): Pointer {
    const { left, top } = element.getBoundingClientRect();
    const at = toInches(latest().camera, { x: event.clientX - left, y: event.clientY - top });
    return { id: event.pointerId, touch: event.pointerType === "touch", at };
  }

  function on<K extends keyof HTMLElementEventMap>(
    type: K,
    handle: (event: HTMLElementEventMap[K]) => void,
  ): void {
    element.addEventListener(type, handle, { signal });
  }

  function escape(event: KeyboardEvent): void {
    if (event.key !== "Escape" || gesture.kind === "idle") return;
    // This press is used up: it must not also close whatever else is open.
    event.stopPropagation();
    cancel();
  }

  on("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) {
      cancel();
      return;
    }
    element.setPointerCapture(event.pointerId);
    send({ kind: "down", pointer: pointerOf(event) });
  });
  on("pointermove", (event) => {
    // A second button pressed during a drag arrives as a move.
    if (event.buttons & RIGHT_BUTTON_HELD) cancel();
    else send({ kind: "move", pointer: pointerOf(event) });
  });
  on("pointerup", (event) => send({ kind: "up", pointer: pointerOf(event), shift: event.shiftKey }));
  on("pointerleave", (event) => {
    if (event.pointerType !== "touch") send({ kind: "leave" });
  });
  on("pointercancel", cancel);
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
