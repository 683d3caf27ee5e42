import { seededRandom } from "../../base/core/dice";

const LATTICE = 64;

type Noise = (x: number, y: number) => number;

/** Cloudy values about a half, with features about one unit across. */
export function cloudNoise(seed: number, octaves: number): Noise {
  const values = Float32Array.from({ length: LATTICE * LATTICE }, seededRandom(seed));
  const at = (x: number, y: number): number =>
    values[(y & (LATTICE - 1)) * LATTICE + (x & (LATTICE - 1))] ?? 0;

  function smooth(x: number, y: number): number {
    const left = Math.floor(x);
    const top = Math.floor(y);
    const across = smoothStep(0, 1, x - left);
    const upper = at(left, top) * (1 - across) + at(left + 1, top) * across;
    const lower = at(left, top + 1) * (1 - across) + at(left + 1, top + 1) * across;
    return upper + (lower - upper) * smoothStep(0, 1, y - top);
  }

  return (startX, startY) => {
    let x = startX;
    let y = startY;
    let sum = 0.5;
    for (let octave = 0, weight = 0.5; octave < octaves; octave++, weight *= 0.58) {
      // Each octave is turned as well as shrunk, which hides the lattice.
      const turned = 1.6 * x + 1.2 * y;
      sum += (smooth(x, y) - 0.5) * weight;
      y = 1.6 * y - 1.2 * x + 7;
      x = turned;
    }
    return sum;
  };
}

export function smoothStep(from: number, to: number, value: number): number {
  const share = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return share * share * (3 - 2 * share);
}
