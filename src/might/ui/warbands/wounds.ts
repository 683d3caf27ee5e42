import { damageFrom } from "../../rules/attack-table";
import { DEFAULT_OPTIONS } from "../../rules/options";

/** The Might left after each wound of a single hit, down to 0. */
export function woundsOf(might: number): number[] {
  if (might < 1) return [];
  const { mightLeft } = damageFrom(might, 1, 0, DEFAULT_OPTIONS);
  return [mightLeft, ...woundsOf(mightLeft)];
}
