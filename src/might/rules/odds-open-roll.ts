import { isHit, mostSixes } from "./attack-table";
import { rolled } from "./die";
import type { Options } from "./options";

/**
 * An open attack roll, with all that can't affect the result forgotten, so that many rolls count as one.
 * A die is known by its price: the raises that would make it hit.
 */
export interface OpenRoll {
  readonly fate: number;
  readonly hits: number;
  /** Counted only as far as a critical needs. */
  readonly sixes: number;
  /** The dice that may yet be rerolled, dearest first. */
  readonly open: readonly number[];
  /** The misses that can only be raised, cheapest first. */
  readonly settled: readonly number[];
}

interface Face {
  readonly price: number;
  /** Counts towards a critical. */
  readonly six: boolean;
}

export function faceOf(face: number, needs: number, { criticals }: Options): Face {
  const raises = isHit(rolled(face), needs) ? 0 : needs - face;
  return {
    price: isHit({ ...rolled(face), raises }, needs) ? raises : Infinity,
    six: criticals && face === 6,
  };
}

export function emptyRoll(fate: number): OpenRoll {
  return { fate, hits: 0, sixes: 0, open: [], settled: [] };
}

export function keyOf({ fate, hits, sixes, open, settled }: OpenRoll): string {
  return `${fate} ${hits} ${sixes} ${open.join()} ${settled.join()}`;
}

/** With one more die, rolled for the first time. */
export function withDie(roll: OpenRoll, { price, six }: Face, options: Options): OpenRoll {
  if (six) return tidy({ ...roll, hits: roll.hits + 1, sixes: roll.sixes + 1 }, options);
  const before = roll.open.filter((other) => other >= price);
  return tidy({ ...roll, open: roll.open.toSpliced(before.length, 0, price) }, options);
}

/** With its worst die rerolled, since rerolling a better one instead could only leave worse dice. */
export function withReroll(roll: OpenRoll, { price, six }: Face, options: Options): OpenRoll {
  return tidy(
    {
      fate: roll.fate - 1,
      hits: roll.hits,
      sixes: roll.sixes + Number(six),
      open: roll.open.slice(1),
      settled: [...roll.settled, price],
    },
    options,
  );
}

function tidy(roll: OpenRoll, options: Options): OpenRoll {
  const { fate } = roll;
  const sixes = Math.min(mostSixes(options), roll.sixes);
  // A hit is worth rerolling only in the hope of a 6 that counts.
  const hoping = options.criticals && sixes < mostSixes(options);
  const open = roll.open.filter((price, index) => index < fate && (price > 0 || hoping));
  const closed = [...roll.settled, ...roll.open.slice(open.length)].sort(ascending);
  const misses = closed.filter((price) => price > 0);
  const settled = affordable(misses, fate);
  // An open die that dearer raises would never reach is as good as a natural 1.
  let below = 0;
  for (let index = open.length - 1; index >= 0; index--) {
    const price = open[index] ?? 0;
    below += price;
    const cheaper = settled.reduce((sum, other) => (other <= price ? sum + other : sum), 0);
    if (below + cheaper > fate) {
      open.fill(Infinity, 0, index + 1);
      break;
    }
  }
  return { fate, hits: roll.hits + closed.length - misses.length, sixes, open, settled };
}

function ascending(one: number, other: number): number {
  return one === other ? 0 : one - other;
}

function affordable(prices: readonly number[], fate: number): number[] {
  let spent = 0;
  return prices.filter((price) => (spent += price) <= fate);
}

/** The price of each further hit that raises could buy, cheapest first. Dice that already hit cost 0. */
export function pricesOf({ open, settled, fate }: OpenRoll): number[] {
  return affordable([...open, ...settled].sort(ascending), fate);
}
