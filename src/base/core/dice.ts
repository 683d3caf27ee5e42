import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { must } from "./result";

export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];

/** Rolls one D6. */
export type Dice = () => number;

/** Gives a number from 0 up to 1, for choices that are not dice. */
export type Random = () => number;

function scramble(word: number): number {
  const a = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
  return b ^ (b >>> 16);
}

/** Neighbouring seeds would open with related numbers, so the whole state is hashed. */
function generator(seed: number, stream: number): RandomGenerator {
  const lanes = [1, 2, 3, 4].map((lane) =>
    scramble(scramble(seed + Math.imul(lane, 0x9e3779b9)) + scramble(stream ^ Math.imul(lane, 0x7f4a7c15))),
  );
  return xoroshiro128plusFromState(lanes);
}

/** Face `n` depends only on the seed and `n`, so neither undo nor a reload changes a roll. */
export function seededDice(seed: number, alreadyRolled = 0): Dice {
  let n = alreadyRolled;
  return () => uniformInt(generator(seed, n++), 1, 6);
}

export function scriptedDice(faces: readonly number[]): Dice {
  let n = 0;
  return () => must(faces[n++], "scripted die");
}

/** Shares no numbers with the dice of the same seed. */
export function seededRandom(seed: number): Random {
  const source = generator(seed, -1);
  return () => uniformFloat64(source);
}

export function pick<T>(items: readonly T[], random: Random): T {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new Error("Missing item to pick");
  return item;
}
