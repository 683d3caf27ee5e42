import { pick, seededRandom, type Random } from "../../base/core/dice";
import { GROUNDS, type Ground, type Look } from "../../base/core/scenery";
import type { Point } from "../../base/geometry/point";
import {
  beyond,
  boundsOf,
  boxHolds,
  flanksOf,
  isCircle,
  overlaps,
  signedDistance,
  type Polygon,
  type Shape,
} from "../../base/geometry/shape";
import { BOARD, BOARD_SIZE, CENTRE } from "../rules/board";
import { LARGE_BASE } from "../rules/classes";
import { terrainProblems } from "../rules/room";
import { isImpassable, type Battlefield, type Piece } from "../rules/terrain";
import { pieceOf, shapeOf, unit, USUAL } from "./battlefield-pieces";
import { twinOf } from "./symmetry";

export const DENSITIES = ["sparse", "normal", "dense"] as const;
export type Density = (typeof DENSITIES)[number];

const PAIRS: Readonly<Record<Density, number>> = { sparse: 4, normal: 7, dense: 11 };

interface Country {
  readonly places: readonly string[];
  /** The first three always appear: one to block sight, one for cover, and one to earn the name. */
  readonly looks: readonly Look[];
}

const COUNTRIES: readonly Country[] = [
  {
    places: ["Hamlet", "Farm", "Crossing"],
    looks: ["building", "wood", "building", "low-wall", "low-wall", "wood", "pond", "marsh"],
  },
  {
    places: ["Forest", "Thicket", "Glade"],
    looks: ["rock", "wood", "wood", "wood", "wood", "marsh", "rock", "ruin"],
  },
  {
    places: ["Abbey", "Ruins", "Keep"],
    looks: ["high-wall", "ruin", "building", "ruin", "ruin", "rubble", "rubble", "low-wall", "wood"],
  },
  {
    places: ["Crags", "Gorge", "Scar"],
    looks: ["rock", "wood", "chasm", "rock", "rock", "chasm", "rubble", "ruin"],
  },
  {
    places: ["Mere", "Pools", "Springs"],
    looks: ["rock", "wood", "pond", "pond", "marsh", "marsh", "wood", "ruin"],
  },
];

const EPITHETS: Readonly<Record<Ground, readonly string[]>> = {
  meadow: ["Clover", "Heron", "Foxglove", "Bramble", "Willow", "Lark"],
  desert: ["Scorpion", "Saffron", "Jackal", "Mirage", "Copper", "Vulture"],
  snow: ["Rime", "Wolf", "Midwinter", "Hoarfrost", "Pale", "Raven"],
  ash: ["Ember", "Brimstone", "Charred", "Smoulder", "Dragon", "Soot"],
};

/** The largest base passes between any two impassable pieces, so no ground is ever sealed off. */
const LANE = 2 * LARGE_BASE + 0.3;
const VERGE = 0.4;
/** Open ground round the first shrine. */
const CLEARING = 2.2;
const TRIES = 40;
/** Of so many places that fit, the loneliest is taken, which spreads pieces without lining them up. */
const CHOICES = 3;

/** Never more than the true gap, and not positive when the shapes overlap. */
function gapBetween(one: Shape, other: Shape): number {
  if (isCircle(one)) return signedDistance(other, one.centre) - one.radius;
  if (isCircle(other)) return gapBetween(other, one);
  const clear = (from: Polygon, { corners }: Polygon): number =>
    Math.max(...flanksOf(from).map((flank) => Math.min(...corners.map((corner) => beyond(flank, corner)))));
  return Math.max(clear(one, other), clear(other, one));
}

function isOnBoard(shape: Shape, margin: number): boolean {
  return isCircle(shape)
    ? boxHolds(BOARD, shape.centre, shape.radius + margin)
    : shape.corners.every((corner) => boxHolds(BOARD, corner, margin));
}

/** The gap to the nearest piece; null when this one doesn't fit. */
function elbowRoom(piece: Piece, terrain: readonly Piece[]): number | null {
  const blocks = isImpassable(piece);
  if (!isOnBoard(piece.shape, blocks ? LANE : VERGE) || overlaps(piece.shape, CENTRE, CLEARING)) return null;
  let nearest = Infinity;
  for (const other of [...terrain, twinOf(piece)]) {
    const roughly = gapBetween(boundsOf(piece.shape), boundsOf(other.shape));
    const gap = roughly >= LANE ? roughly : gapBetween(piece.shape, other.shape);
    if (gap < (blocks && isImpassable(other) ? LANE : VERGE)) return null;
    nearest = Math.min(nearest, gap);
  }
  return nearest;
}

function anyWay(random: Random): Point {
  return unit({ x: random() - 0.5, y: random() - 0.5 });
}

/** What people build follows the street, or stands square to it. */
function squareTo({ x, y }: Point, random: Random): Point {
  return random() < 0.5 ? { x, y } : { x: -y, y: x };
}

function place(look: Look, terrain: readonly Piece[], street: Point, random: Random): Piece | null {
  const { form, length, width } = USUAL[look];
  // The first two pairs stand between the armies, where they matter.
  const spread = terrain.length < 4 ? BOARD_SIZE / 2 : BOARD_SIZE - 3;
  let best: { piece: Piece; room: number } | null = null;
  for (let tries = 0, found = 0; tries < TRIES && found < CHOICES; tries++) {
    const size = (): number => 0.85 + random() * 0.4 - (0.2 * tries) / TRIES;
    const centre = { x: CENTRE.x + (random() - 0.5) * spread, y: CENTRE.y + (random() - 0.5) * spread };
    const along = form === "rectangle" ? squareTo(street, random) : anyWay(random);
    const piece = pieceOf(
      look,
      shapeOf(form, { centre, along, length: length * size(), width: width * size() }, random),
    );
    const room = elbowRoom(piece, terrain);
    if (room === null) continue;
    found++;
    if (!best || room > best.room) best = { piece, room };
  }
  return best?.piece ?? null;
}

/** Every piece has a twin half a turn away, so opposite edges are equal whichever is picked. */
export function generateBattlefield({
  seed,
  density,
}: {
  readonly seed: number;
  readonly density: Density;
}): Battlefield {
  const random = seededRandom(seed);
  const ground = pick(GROUNDS, random);
  const { places, looks } = pick(COUNTRIES, random);
  const name = `${pick(EPITHETS[ground], random)} ${pick(places, random)}`;
  const street = anyWay(random);
  const pairs = PAIRS[density];
  const terrain: Piece[] = [];
  for (let tries = 0; tries < 4 * pairs && terrain.length < 2 * pairs; tries++) {
    const look = (tries < 8 ? looks.slice(0, 3)[terrain.length / 2] : undefined) ?? pick(looks, random);
    const piece = place(look, terrain, street, random);
    if (piece) terrain.push(piece, twinOf(piece));
  }
  // The lanes should leave room for a set-up, but the rules have the last word.
  let kept = terrain;
  while (terrainProblems(kept).length > 0) kept = kept.slice(0, -2);
  return { name, ground, terrain: kept };
}

export function isGeneratedName(name: string): boolean {
  const epithets = Object.values(EPITHETS).flat();
  return COUNTRIES.some(({ places }) =>
    places.some((noun) => epithets.some((epithet) => name === `${epithet} ${noun}`)),
  );
}
