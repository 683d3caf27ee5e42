/** Where one layer lies among a network's weights: a bias for each output, then as many weights for each input. */
export interface Layer {
  readonly start: number;
  readonly inputs: number;
  readonly outputs: number;
}

export function endOf({ start, inputs, outputs }: Layer): number {
  return start + (inputs + 1) * outputs;
}

/** The inputs that are not zero. It is kept, to spare making one for each row. */
const live: number[] = [];

/** Sets `into` to the layer's outputs for the inputs that begin at `from`. None is below zero. */
export function fire(
  weights: Float64Array,
  { start, inputs, outputs }: Layer,
  values: Float32Array,
  from: number,
  into: Float64Array,
): void {
  for (let out = 0; out < outputs; out++) into[out] = weights[start + out] as number;
  // About half of all features are zero. The rest go four at a time, which is twice as fast.
  let count = 0;
  for (let input = 0; input < inputs; input++) if (values[from + input] !== 0) live[count++] = input;
  const valueAt = (n: number): number => (n < count ? (values[from + (live[n] as number)] as number) : 0);
  const rowAt = (n: number): number => (n < count ? start + ((live[n] as number) + 1) * outputs : start);
  for (let n = 0; n < count; n += 4) {
    const a = valueAt(n),
      b = valueAt(n + 1),
      c = valueAt(n + 2),
      d = valueAt(n + 3);
    const p = rowAt(n),
      q = rowAt(n + 1),
      r = rowAt(n + 2),
      s = rowAt(n + 3);
    for (let out = 0; out < outputs; out++)
      into[out] =
        (into[out] as number) +
        a * (weights[p + out] as number) +
        b * (weights[q + out] as number) +
        c * (weights[r + out] as number) +
        d * (weights[s + out] as number);
  }
  for (let out = 0; out < outputs; out++) if ((into[out] as number) < 0) into[out] = 0;
}

export function dot(
  weights: Float64Array,
  start: number,
  values: Float32Array | Float64Array,
  count: number,
): number {
  let sum = 0;
  for (let n = 0; n < count; n++) sum += (weights[start + n] as number) * (values[n] as number);
  return sum;
}
