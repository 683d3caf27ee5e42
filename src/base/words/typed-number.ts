// Numbers as people type them, whichever mark their country uses for fractions and for thousands.
import { ok, refuse, type Result } from "../core/result";

/** A number, or a sentence that says why the text is none. */
export type TypedNumber = Result<number, string>;

const UNGROUPED = /^(?=[.,]?\d)\d*(?:[.,]\d*)?(?:e[+-]?\d{1,2})?$/i;
/** One mark between the thousands, and another before any fraction. */
const GROUPED = /^([1-9]\d{0,2}([., '’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
/** Any more could not be held exactly. */
const MAX_DIGITS = 15;

/** What the text could mean: with a mark for thousands first, and then without. */
function readings(text: string): Result<number[], string> {
  const tidy = text.normalize("NFKC").trim();
  if (tidy === "") return refuse("Type a number.");
  if (tidy.replace(/\D/g, "").length > MAX_DIGITS) return refuse("That number has too many digits.");
  const sign = /^[-−]/.test(tidy) ? -1 : 1;
  const size = tidy.replace(/^[-−+]/, "");
  const [, thousands, , fraction = "0"] = GROUPED.exec(size) ?? [];
  const sizes = [
    ...(thousands === undefined ? [] : [`${thousands.replace(/\D/g, "")}.${fraction}`]),
    ...(UNGROUPED.test(size) ? [size.replace(",", ".")] : []),
  ];
  if (sizes.length === 0) return refuse("That is not a number.");
  // Adding nought turns −0 into 0.
  return ok(sizes.map((each) => sign * Number(each) + 0));
}

/** "1,000", "1.000" and "1 000" are all a thousand. */
export function typedWhole(text: string): TypedNumber {
  const read = readings(text);
  if (!read.ok) return read;
  const whole = read.value.find(Number.isInteger);
  return whole === undefined ? refuse(`${text.trim()} is not a whole number.`) : ok(whole);
}

/** "1,5" and "1.5" are alike. "1,500" is refused, since countries read it differently. */
export function typedDecimal(text: string): TypedNumber {
  const read = readings(text);
  if (!read.ok) return read;
  const [value = NaN, other] = read.value;
  return other === undefined ? ok(value) : refuse(`${text.trim()} could mean ${other} or ${value}.`);
}
