import { must } from "../base/core/result";

interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Kept in main memory, where a reset of the graphics card can't blank it. */
function copy(source: CanvasImageSource, from: Area, width: number, height: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = must(canvas.getContext("2d", { willReadFrequently: true }), "canvas context");
  pen.drawImage(source, from.x, from.y, from.width, from.height, 0, 0, width, height);
  return canvas;
}

/** Part of a picture at a new size. It shrinks by halves, since in a longer step Firefox skips pixels. */
export function resized(source: CanvasImageSource, from: Area, scale: number): HTMLCanvasElement {
  const width = Math.max(1, Math.round(from.width * scale));
  const height = Math.max(1, Math.round(from.height * scale));
  if (scale >= 0.5) return copy(source, from, width, height);
  const half = copy(source, from, Math.ceil(from.width / 2), Math.ceil(from.height / 2));
  return resized(half, { x: 0, y: 0, width: half.width, height: half.height }, width / half.width);
}
