import { between, distance, type Point } from "../base/geometry/point";
import type { Steer } from "./zoom";

/** Two fingers that scroll also drift apart or together a little, which is no wish to zoom. */
const PINCH_SLOP = 24;
const PIXELS_A_LINE = 20;
/** A mouse's notch is far larger than a touchpad's step, and is cut down to this. */
const MAX_WHEEL = 25;

export function wheelSteer({ deltaX, deltaY, deltaMode, ctrlKey, metaKey }: WheelEvent, at: Point): Steer {
  const unit = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE;
  if (!ctrlKey && !metaKey)
    return { from: at, to: { x: at.x - deltaX * unit, y: at.y - deltaY * unit }, by: 1 };
  const turned = Math.sign(deltaY) * Math.min(Math.abs(deltaY * unit), MAX_WHEEL);
  return { from: at, to: at, by: Math.exp(-turned / 100) };
}

interface Fingers {
  press(id: number, at: Point): void;
  move(id: number, at: Point): void;
  release(id: number): void;
}

interface Grip {
  readonly middle: Point;
  readonly span: number;
}

/** Turns two fingers into steering, once a frame, since their moves arrive one after the other. */
export function twoFingers(steer: (steer: Steer) => void): Fingers {
  const down = new Map<number, Point>();
  let last: Grip | null = null;
  let firstSpan = 0;
  let pinching = false;
  let frame = 0;

  function grip(): Grip | null {
    const [one, other] = down.values();
    return one && other
      ? { middle: between(one, other, 0.5), span: Math.max(1, distance(one, other)) }
      : null;
  }

  function follow(): void {
    const now = grip();
    if (!now || !last) return;
    pinching ||= Math.abs(now.span - firstSpan) > PINCH_SLOP;
    steer({ from: last.middle, to: now.middle, by: pinching ? now.span / last.span : 1 });
    last = now;
  }

  function regrip(): void {
    cancelAnimationFrame(frame);
    last = grip();
    firstSpan = last?.span ?? 0;
    pinching = false;
  }

  return {
    press(id, at) {
      down.set(id, at);
      regrip();
    },
    move(id, at) {
      if (!down.has(id)) return;
      down.set(id, at);
      cancelAnimationFrame(frame);
      if (last) frame = requestAnimationFrame(follow);
    },
    release(id) {
      follow();
      down.delete(id);
      regrip();
    },
  };
}
