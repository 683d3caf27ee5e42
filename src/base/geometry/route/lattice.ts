import { TOLERANCE, type Point } from "../point";
import { isCircle, overlaps } from "../shape";
import { innerBox, type Space } from "./space";

/** Points in rows across a space. The outermost lie beyond its box, so every other has four neighbours. */
export interface Lattice {
  readonly columns: number;
  readonly left: number;
  readonly top: number;
  readonly step: number;
  /** 1 where the disc can't be. */
  readonly blocked: Uint8Array;
}

/** Anything that slips between the points is within a tenth of its own edge. */
const STEP = 0.2;

export function latticeOver(space: Space): Lattice {
  const box = innerBox(space);
  const across = Math.ceil((box.right - box.left) / STEP - TOLERANCE);
  const step = (box.right - box.left) / across;
  const columns = across + 3;
  const rows = Math.floor((box.bottom - box.top) / step + TOLERANCE) + 3;
  const left = box.left - step;
  const top = box.top - step;
  const blocked = new Uint8Array(columns * rows).fill(1);
  for (let row = 1; row < rows - 1; row++) blocked.fill(0, row * columns + 1, (row + 1) * columns - 1);
  for (const { x, y, reach, shape } of space.walls) {
    const round = isCircle(shape);
    const lastRow = Math.min(rows - 1, (y + reach - top) / step);
    for (let row = Math.max(0, Math.ceil((y - reach - top) / step)); row <= lastRow; row++) {
      const down = top + row * step;
      const half = Math.sqrt(Math.max(0, reach * reach - (down - y) * (down - y)));
      const last = Math.min(columns - 1, (x + half - left) / step);
      for (let column = Math.max(0, Math.ceil((x - half - left) / step)); column <= last; column++) {
        if (round || overlaps(shape, { x: left + column * step, y: down }, space.radius))
          blocked[row * columns + column] = 1;
      }
    }
  }
  return { columns, left, top, step, blocked };
}

export function pointOf({ columns, left, top, step }: Lattice, cell: number): Point {
  const row = Math.floor(cell / columns);
  return { x: left + (cell - row * columns) * step, y: top + row * step };
}

/** The four corners of the square that holds a point. */
export function cellsRound({ columns, left, top, step }: Lattice, { x, y }: Point): number[] {
  const cell = Math.floor((y - top) / step) * columns + Math.floor((x - left) / step);
  return [cell, cell + 1, cell + columns, cell + columns + 1];
}
