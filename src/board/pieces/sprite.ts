import { must } from "../../base/core/result";
import type { Pen } from "../pen";

/** Enough for the largest game. Past it the oldest goes, so that memory never grows from game to game. */
const MAX_SPRITES = 400;
/** In device pixels. Anything wider is seen only close up, where few are in view. */
const WIDEST = 320;

interface Sprite {
  /** What it is a picture of. Each owner keeps one canvas. */
  readonly owner: string;
  /** It is painted again whenever one of these changes. */
  readonly look: readonly unknown[];
  /** How far it reaches from its centre. */
  readonly reach: number;
  readonly paint: (pen: Pen) => void;
}

const kept = new Map<string, { readonly canvas: HTMLCanvasElement; readonly look: readonly unknown[] }>();

function canvasOf({ owner, look, paint }: Sprite, half: number, density: number): HTMLCanvasElement {
  const wanted = [density, half, ...look];
  const known = kept.get(owner);
  if (known?.look.every((part, index) => part === wanted[index])) return known.canvas;
  const canvas = known?.canvas ?? document.createElement("canvas");
  canvas.width = canvas.height = 2 * half;
  // A canvas that the graphics card takes back comes back blank.
  canvas.oncontextlost = () => kept.delete(owner);
  const pen = must(canvas.getContext("2d"), "canvas");
  pen.setTransform(density, 0, 0, density, half, half);
  paint(pen);
  kept.set(owner, { canvas, look: wanted });
  const [oldest] = kept.keys();
  if (kept.size > MAX_SPRITES && oldest !== undefined) kept.delete(oldest);
  return canvas;
}

/** Copies the sprite to the pen's origin, onto whole device pixels so that it stays sharp. */
export function stamp(pen: Pen, growth: number, sprite: Sprite): void {
  const { a: density, e: x, f: y } = pen.getTransform();
  const half = Math.ceil(sprite.reach * density);
  pen.save();
  if (2 * half > WIDEST) {
    pen.scale(growth, growth);
    sprite.paint(pen);
  } else {
    pen.setTransform(growth, 0, 0, growth, Math.round(x), Math.round(y));
    pen.drawImage(canvasOf(sprite, half, density), -half, -half);
  }
  pen.restore();
}
