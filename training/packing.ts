// Training remembers a million positions, so each number is kept in two bytes.
import type { Position } from "../src/base/learning/position";

export interface Packed {
  /** Kept whole, since it alone can be large. */
  readonly lead: number;
  readonly parts: Int16Array;
}

const PARTS = 512;
const MOST = 0x7fff;

export function pack(position: Position): Packed {
  const parts = new Int16Array(position.length);
  for (let n = 1; n < parts.length; n++) {
    const part = Math.round(PARTS * (position[n] as number));
    if (!(Math.abs(part) <= MOST))
      throw new Error(`A feature of ${String(position[n])} is too large to keep`);
    parts[n] = part;
  }
  return { lead: position[0] as number, parts };
}

let spare = new Float32Array(0);

/** It is overwritten by the next. */
export function unpack({ lead, parts }: Packed): Position {
  if (spare.length < parts.length) spare = new Float32Array(parts.length);
  const position = spare.subarray(0, parts.length);
  position[0] = lead;
  for (let n = 1; n < parts.length; n++) position[n] = (parts[n] as number) / PARTS;
  return position;
}
