import { must } from "../base/core/result";
import type { Pen } from "./pen";

let resets = 0;
const listeners = new Set<() => void>();

/**
 * How often the graphics card has taken our canvases back. They return blank and without their transforms, so
 * every cache of them is emptied, and every one on the page is replaced.
 */
export function resetCount(): number {
  return resets;
}

export function onReset(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Hundreds of canvases come back together, and only the first is news. */
export function watchCanvas(canvas: HTMLCanvasElement): void {
  const watchedAt = resets;
  canvas.oncontextrestored = () => {
    if (resets !== watchedAt) return;
    resets++;
    for (const listener of listeners) listener();
  };
}

/** A pen on a new canvas, for a picture that is kept off the page. */
export function createPen(width: number, height = width): Pen {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  watchCanvas(canvas);
  return must(canvas.getContext("2d"), "canvas context");
}
