import { GRID } from "./grid";
import { MIGHT } from "./might";
import { examinerOf, type Examiner } from "./subject";

export const EXAMINERS: Readonly<Record<string, Examiner>> = {
  might: examinerOf(MIGHT),
  grid: examinerOf(GRID),
};

/** Training draws its seeds at random, and tuning uses those under 100,000. */
export const FIRST_SEED = 900_001;

/** The names that this environment variable lists, with commas between, or else all of them. */
export function chosen(variable: string, names: readonly string[]): readonly string[] {
  const wanted = process.env[variable]?.split(",") ?? names;
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new Error(`${variable} has no "${unknown}". Choose from ${names.join(", ")}.`);
  return wanted;
}
