import { signed } from "../../base/words/numbers";
import type { TraitDie } from "../rules/notation";
import { columnOf, skillFromDamage, skillRow, type Pool } from "../rules/tables";

export function dieName({ sides, modifier }: TraitDie): string {
  return `d${sides}${modifier === 0 ? "" : signed(modifier)}`;
}

/** "none", "d6−1" or "3d6". */
export function poolName({ dice, modifier }: Pool): string {
  return dice === 0 ? "none" : `${dice > 1 ? dice : ""}${dieName({ sides: 6, modifier })}`;
}

/** The least value that a table puts at `place`, found by asking it, so that no heading repeats a rule. */
function leastAt(place: number, placeOf: (value: number) => number): number {
  let value = 0;
  while (placeOf(value) < place) value++;
  return value;
}

/** The maximum damage or Toughness that a column stands for: "13–16". */
export function columnName(column: number): string {
  const [least, next] = [leastAt(column, columnOf), leastAt(column + 1, columnOf)];
  if (column === 0) return `<${next}`;
  return least === next - 1 ? String(least) : `${least}–${next - 1}`;
}

/** The skills that a row of the Attack table stands for: "d8" or "d12+1–4". */
export function skillRowName(row: number): string {
  if (row === 0) return "unskilled";
  const rowOf = (size: number): number => skillRow(skillFromDamage(size));
  const least = skillFromDamage(leastAt(row, rowOf));
  const most = skillFromDamage(leastAt(row + 1, rowOf) - 1);
  return dieName(least) + (most.modifier > least.modifier ? `–${most.modifier}` : "");
}
