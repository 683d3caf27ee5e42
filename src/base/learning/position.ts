import { SIDES, type Side } from "../core/side";

/** What a network sees of one side: some numbers about the whole of it, and sets of rows, such as one a fighter. */
export interface SideFeatures {
  readonly whole: readonly number[];
  readonly sets: readonly (readonly (readonly number[])[])[];
}

/** Side A's lead in points. Then for each side its whole, and for each set the number of rows and the rows. */
export type Position = Float32Array;

export function positionFrom(lead: number, featuresOf: (side: Side) => SideFeatures): Position {
  const sides = SIDES.map(featuresOf);
  let length = 1;
  for (const { whole, sets } of sides)
    length += sets.reduce((sum, rows) => sum + 1 + rows.length * (rows[0]?.length ?? 0), whole.length);
  const position = new Float32Array(length);
  let at = 0;
  const write = (values: readonly number[]): void => {
    for (const value of values) position[at++] = value;
  };
  position[at++] = lead;
  for (const { whole, sets } of sides) {
    write(whole);
    for (const rows of sets) {
      position[at++] = rows.length;
      rows.forEach(write);
    }
  }
  return position;
}
