import { createPen, onReset } from "../canvas";
import { ORIGIN, type Pen } from "../pen";

/** Enough for the largest game. Past it the oldest goes, so that memory never grows from game to game. */
const MAX_SPRITES = 400;
/** In device pixels. Anything wider is seen only close up, where few are in view. */
const WIDEST = 320;

export interface Sprite {
  /** What it is a picture of. Each owner keeps one canvas. */
  readonly owner: string;
  /** It is painted again whenever one of these changes. */
  readonly look: readonly unknown[];
  /** How far it reaches from its centre. */
  readonly reach: number;
  readonly paint: (pen: Pen) => void;
}

const kept = new Map<string, { readonly pen: Pen; readonly look: readonly unknown[] }>();
onReset(() => kept.clear());

function canvasOf({ owner, look, paint }: Sprite, half: number, density: number): HTMLCanvasElement {
  const wanted = [density, half, ...look];
  const known = kept.get(owner);
  if (known?.look.every((part, index) => part === wanted[index])) return known.pen.canvas;
  const pen = known?.pen ?? createPen(2 * half);
  // Setting the size also wipes it.
  pen.canvas.width = pen.canvas.height = 2 * half;
  pen.setTransform(density, 0, 0, density, half, half);
  paint(pen);
  kept.set(owner, { pen, look: wanted });
  const [oldest] = kept.keys();
  if (kept.size > MAX_SPRITES && oldest !== undefined) kept.delete(oldest);
  return pen.canvas;
}

/** Copies the sprite to a point, onto whole device pixels so that it stays sharp. */
export function stamp(pen: Pen, growth: number, sprite: Sprite, at = ORIGIN): void {
  const { a: density, e: x, f: y } = pen.getTransform();
  const half = Math.ceil(sprite.reach * density);
  pen.save();
  if (2 * half > WIDEST) {
    pen.translate(at.x, at.y);
    pen.scale(growth, growth);
    sprite.paint(pen);
  } else {
    pen.setTransform(growth, 0, 0, growth, Math.round(x + at.x * density), Math.round(y + at.y * density));
    pen.drawImage(canvasOf(sprite, half, density), -half, -half);
  }
  pen.restore();
}
