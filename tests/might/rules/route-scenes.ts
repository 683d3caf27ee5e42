import { pick, seededRandom, type Random } from "../../../src/base/core/dice";
import { distance, type Point } from "../../../src/base/geometry/point";
import { turnOf, type Turn } from "../../../src/might/rules/activation";
import type { State } from "../../../src/might/rules/state";
import { impassableAt, TERRAIN_KINDS, type Piece, type TerrainKind } from "../../../src/might/rules/terrain";
import {
  allowed,
  beast,
  circle,
  monster,
  polygon,
  position,
  soldier,
  type Cast,
  type Placed,
  type XY,
} from "./position";

export interface Moving {
  readonly state: State;
  readonly turn: Turn;
}

/** The fighter `a1`, just activated. */
export function moving(cast: Cast, terrain: readonly Piece[] = [], roll = 6): Moving {
  const { state } = position(cast, { terrain }).activate("a1", { roll });
  return { state, turn: allowed(turnOf(state)) };
}

function randomPiece(kind: TerrainKind, { x, y }: Point, random: Random): Piece {
  const form = random();
  if (form < 0.35) return circle(kind, x, y, 0.4 + random() * 2);
  const [long, wide] = [0.8 + random() * 2, 0.15 + random() * 1.5];
  const tilt = random() < 0.3 ? 0 : random() * Math.PI;
  const sides = pick([3, 4, 4, 4, 6], random);
  const corners = Array.from({ length: sides }, (_, corner): XY => {
    const angle = ((corner + 0.5) * 2 * Math.PI) / sides;
    const [u, v] = [long * Math.cos(angle), wide * Math.sin(angle)];
    return [x + u * Math.cos(tilt) - v * Math.sin(tilt), y + u * Math.sin(tilt) + v * Math.cos(tilt)];
  });
  return polygon(kind, ...(form < 0.7 ? corners : corners.reverse()));
}

/** A crowd in the north-west `size` inches of the board. Many bases touch, or leave a gap that barely fits. */
export function crowd(
  seed: number,
  { size = 24, fighters = 32, pieces = 12, kinds = TERRAIN_KINDS as readonly TerrainKind[], roll = 6 } = {},
) {
  const random = seededRandom(seed);
  const anywhere = (): Point => ({ x: random() * size, y: random() * size });
  const terrain = Array.from({ length: pieces }, () => randomPiece(pick(kinds, random), anywhere(), random));
  const cast: Record<string, Placed> = {};
  const bases: { at: Point; radius: number }[] = [];
  while (bases.length < fighters) {
    const recruit = pick([soldier, soldier, soldier, beast, monster], random);
    const radius = recruit === monster ? 0.75 : 0.5;
    let at = anywhere();
    if (bases.length > 0 && random() < 0.4) {
      const other = pick(bases, random);
      const apart = other.radius + radius + pick([0, 0, 0.99, 1.001, 1.03], random);
      const angle = random() * 2 * Math.PI;
      at = { x: other.at.x + apart * Math.cos(angle), y: other.at.y + apart * Math.sin(angle) };
    }
    if (Math.min(at.x, at.y, size - at.x, size - at.y) < radius || impassableAt(terrain, at, radius))
      continue;
    if (bases.some((other) => distance(other.at, at) < other.radius + radius - 1e-9)) continue;
    cast[`${bases.length % 2 === 0 ? "a" : "b"}${Math.floor(bases.length / 2) + 1}`] = recruit(5, [
      at.x,
      at.y,
    ]);
    bases.push({ at, radius });
  }
  return { ...moving(cast, terrain, roll), anywhere, random };
}

export const seeds = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
