/** Where one layer lies among a network's weights: a bias for each output, then as many weights for each input. */
export interface Layer {
  readonly start: number;
  readonly inputs: number;
  readonly outputs: number;
}

export function endOf({ start, inputs, outputs }: Layer): number {
  return start + (inputs + 1) * outputs;
}

/** Outputs are summed so many at a time, which is twice as fast, so a layer has a multiple of it. */
export const BLOCK = 8;
/** No layer has more inputs or outputs. */
export const WIDEST = 256;

// The inputs that are not zero, which is about half, and where the weights of each begin.
const live = new Float64Array(WIDEST);
const rows = new Int32Array(WIDEST);

/** Sets `into` to the layer's outputs for the inputs that begin at `from`. None is below zero. */
export function fire(
  weights: Float64Array,
  { start, inputs, outputs }: Layer,
  values: Float32Array,
  from: number,
  into: Float32Array,
): void {
  let count = 0;
  for (let input = 0; input < inputs; input++) {
    const value = values[from + input] as number;
    if (value === 0) continue;
    live[count] = value;
    rows[count++] = start + (input + 1) * outputs;
  }
  live[count] = 1;
  rows[count++] = start;
  for (let out = 0; out < outputs; out += BLOCK) {
    // prettier-ignore
    let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
    for (let n = 0; n < count; n++) {
      const value = live[n] as number;
      const at = (rows[n] as number) + out;
      a += value * (weights[at] as number);
      b += value * (weights[at + 1] as number);
      c += value * (weights[at + 2] as number);
      d += value * (weights[at + 3] as number);
      e += value * (weights[at + 4] as number);
      f += value * (weights[at + 5] as number);
      g += value * (weights[at + 6] as number);
      h += value * (weights[at + 7] as number);
    }
    into[out] = Math.max(0, a);
    into[out + 1] = Math.max(0, b);
    into[out + 2] = Math.max(0, c);
    into[out + 3] = Math.max(0, d);
    into[out + 4] = Math.max(0, e);
    into[out + 5] = Math.max(0, f);
    into[out + 6] = Math.max(0, g);
    into[out + 7] = Math.max(0, h);
  }
}

export function dot(weights: Float64Array, start: number, values: Float32Array, count: number): number {
  let sum = 0;
  for (let n = 0; n < count; n++) sum += (weights[start + n] as number) * (values[n] as number);
  return sum;
}
