/** Column and row, from the north-west (G2). */
export interface Square {
  readonly x: number;
  readonly y: number;
}

export function isSame(one: Square, other: Square): boolean {
  return one.x === other.x && one.y === other.y;
}

/** A diagonal counts as one square (G3). */
export function squaresBetween(one: Square, other: Square): number {
  return Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y));
}

export function isAdjacent(one: Square, other: Square): boolean {
  return squaresBetween(one, other) === 1;
}

// Straight steps come first, so that of two equal paths the straighter is found.
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
] as const;

export function around({ x, y }: Square): Square[] {
  return STEPS.map(([dx, dy]) => ({ x: x + dx, y: y + dy }));
}
