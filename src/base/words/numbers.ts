import { TOLERANCE, within } from "../geometry/point";
import { plain, type Accent, type Phrase } from "./phrase";

export function count(n: number, singular: string, plural = `${singular}s`): string {
  return `${n} ${n === 1 ? singular : plural}`;
}

/** Rounds up, so that a length beyond a limit never reads as the limit itself. */
export function inches(length: number): string {
  const nearest = Math.round(length * 10);
  const tenths = within(length, nearest / 10) ? nearest : nearest + 1;
  return `${(Math.max(0, tenths) / 10).toFixed(1)}″`;
}

/** Only a certainty reads 100% or 0%. */
export function percent(chance: number): string {
  if (chance >= 1) return "100%";
  if (chance <= 0) return "0%";
  if (chance > 0.99) return ">99%";
  return chance < 0.01 ? "<1%" : `${Math.round(chance * 100)}%`;
}

export function signed(n: number): string {
  return n < 0 ? `−${-n}` : `+${n}`;
}

/** "1, 2 and 3". */
export function list(items: readonly (string | number)[], conjunction = "and"): string {
  return plain(listed(items.map(String), conjunction));
}

/** A `list` that keeps its accents. */
export function listed(items: readonly (string | Accent)[], conjunction = "and"): Phrase {
  return items.flatMap((item, index) =>
    index === 0 ? [item] : [index === items.length - 1 ? ` ${conjunction} ` : ", ", item],
  );
}

/** Rounds down, so that an allowance never reads as more than it is. */
export function inchesLeft(length: number): string {
  return inches(Math.floor((length + TOLERANCE) * 10) / 10);
}

/** To a tenth. Only a certainty reads 100% or 0%. */
export function finePercent(chance: number): string {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  if (chance < 1 && chance > 0.999) return ">99.9%";
  return `${Math.round(chance * 1000) / 10}%`;
}
