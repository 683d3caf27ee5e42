import fc from "fast-check";
import { seededRandom, type Random } from "../../../src/base/core/dice";

/** Checks a claim on so many seeds: the same ones on every run. A failure names its seed. */
export function forSeeds(numRuns: number, claim: (random: Random, seed: number) => void): void {
  const property = fc.property(fc.noBias(fc.noShrink(fc.nat())), (seed) => {
    claim(seededRandom(seed), seed);
  });
  fc.assert(property, { seed: 1, numRuns });
}
