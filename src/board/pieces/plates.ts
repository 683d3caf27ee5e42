import { clamp, distance, type Point } from "../../base/geometry/point";
import { polar, TURN } from "../pen";
import type { Token } from "../scene";

/** Where a token's number goes. Lengths are in pixels, and `at` is from the board's corner. */
export interface Plate {
  readonly token: Token;
  readonly at: Point;
  /** The way from the middle of the base. */
  readonly angle: number;
  readonly width: number;
  readonly height: number;
  /** The size of its figures. */
  readonly type: number;
}

/** South first, and then further and further round on either hand. */
const ANGLES = Array.from(
  { length: 16 },
  (_, n) => TURN / 4 + (Math.ceil(n / 2) * (n % 2 ? -TURN : TURN)) / 16,
);
/** How far a plate lies over its own base, in plate heights. Only a hemmed-in fighter gives up its icon. */
const TUCKS = [0.16, 0.55, 1, 1.4, 3];
/** How far a plate may hang over the board's frame. */
const OVERHANG = 10;

function gapTo({ at, width, height }: Plate, { x, y }: Point): number {
  return Math.hypot(
    Math.max(0, Math.abs(x - at.x) - width / 2),
    Math.max(0, Math.abs(y - at.y) - height / 2),
  );
}

function overlapOf(one: Plate, other: Plate): number {
  const across = (one.width + other.width) / 2 - Math.abs(one.at.x - other.at.x);
  const down = (one.height + other.height) / 2 - Math.abs(one.at.y - other.at.y);
  return Math.max(0, Math.min(across, down) + 1);
}

function centreOf({ at }: Token, scale: number): Point {
  return { x: at.x * scale, y: at.y * scale };
}

function plateAt(token: Token, scale: number, angle: number, tuck: number): Plate {
  const type = Math.max(clamp(scale * 0.41, 8, 15), token.leastType ?? 0);
  const height = type * 1.2;
  const width = type * (0.56 + 0.62 * String(token.value).length + (token.shoots ? 0.72 : 0));
  const [across, down] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  const out = token.radius * scale + (across * width + down * height) / 2 - tuck * height;
  return { token, at: polar(centreOf(token, scale), angle, Math.max(0, out)), angle, width, height, type };
}

/** Two layers ask about the same tokens, and one of them in every frame of an animation. */
let last: { readonly asked: readonly unknown[]; readonly plates: readonly Plate[] } | undefined;

/** A plate for each token, beside its base and clear of other bases, other plates and the board's edge. */
export function platesOf(tokens: readonly Token[], scale: number, size: number): readonly Plate[] {
  const asked = [scale, size, ...tokens];
  if (last?.asked.length !== asked.length || last.asked.some((part, index) => part !== asked[index]))
    last = { asked, plates: arranged(tokens, scale, size) };
  return last.plates;
}

function arranged(tokens: readonly Token[], scale: number, size: number): Plate[] {
  // The most crowded choose first, in an order that doesn't depend on who is moving.
  const queue = tokens
    .map((token) => ({
      token,
      near: tokens.filter(
        (other) =>
          other !== token && (distance(token.at, other.at) - token.radius - other.radius) * scale < 50,
      ),
    }))
    .sort((a, b) => b.near.length - a.near.length || (a.token.id < b.token.id ? -1 : 1));
  const plates: Plate[] = [];
  for (const { token, near } of queue) {
    const costOf = (plate: Plate): number => {
      const { at, width, height } = plate;
      const middle = (size * scale) / 2;
      const out = Math.max(Math.abs(at.x - middle) + width / 2, Math.abs(at.y - middle) + height / 2);
      let cost = Math.max(0, out - middle - OVERHANG);
      for (const other of plates) cost += overlapOf(plate, other);
      for (const other of near) {
        const gap = gapTo(plate, centreOf(other, scale)) - other.radius * scale;
        // One that so much as touches another base could be taken for that fighter's.
        cost += Math.max(0, -gap) + Math.max(0, 3 - gap) / 50;
      }
      return cost;
    };
    let best = { plate: plateAt(token, scale, TURN / 4, 0), cost: Infinity };
    for (const [worth, tuck] of TUCKS.entries())
      for (const angle of ANGLES) {
        if (best.cost <= worth / 4) break;
        const plate = plateAt(token, scale, angle, tuck);
        const cost = costOf(plate) + worth / 4;
        if (cost < best.cost) best = { plate, cost };
      }
    plates.push(best.plate);
  }
  return plates;
}
