/** Where one layer lies among a network's weights: a bias for each output, then as many weights for each input. */
export interface Layer {
  readonly start: number;
  readonly inputs: number;
  readonly outputs: number;
}

export function endOf({ start, inputs, outputs }: Layer): number {
  return start + (inputs + 1) * outputs;
}

/** Sets `into` to the layer's outputs for the inputs that begin at `from`. None is below zero. */
export function fire(
  weights: Float64Array,
  { start, inputs, outputs }: Layer,
  values: Float32Array,
  from: number,
  into: Float64Array,
): void {
  for (let out = 0; out < outputs; out++) into[out] = weights[start + out] as number;
  for (let input = 0; input < inputs; input++) {
    const value = values[from + input] as number;
    // About half of all features are zero.
    if (value === 0) continue;
    const row = start + (input + 1) * outputs;
    for (let out = 0; out < outputs; out++)
      into[out] = (into[out] as number) + value * (weights[row + out] as number);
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
