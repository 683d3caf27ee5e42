import { expect, test } from "vitest";
import { DEFAULT_OPTIONS, type Options } from "../../../src/might/rules/options";
import { mightTrack } from "../../../src/might/ui/print/track";
import { woundsOf, woundTrail } from "../../../src/might/ui/warbands/wounds";

const under = (changes: Partial<Options>) => ({ ...DEFAULT_OPTIONS, ...changes });
const boxes = (...given: Parameters<typeof mightTrack>) => mightTrack(...given)?.map(({ might }) => might);

test("without halving, each hit takes its Might", () => {
  const options = under({ hitsToHalve: null, mightPerHit: 3 });
  expect(woundsOf(10, options)).toEqual([7, 4, 1, 0]);
  expect(boxes(10, 0, options)).toEqual([10, 7, 4, 1, 0]);
});

test("a card has boxes for what criticals and regeneration leave", () => {
  expect(boxes(10, 0, under({ hitsToHalve: null, mightPerHit: 3, criticals: true }))).toContain(2);
  expect(boxes(8, 0, DEFAULT_OPTIONS)).toEqual([8, 4, 3, 2, 1, 0]);
  expect(boxes(8, 2, DEFAULT_OPTIONS)).toEqual([8, 7, 6, 5, 4, 3, 2, 1, 0]);
});

test("a track that is too long is shortened in the builder, and left blank on a card", () => {
  const options = under({ hitsToHalve: null });
  expect(woundTrail(woundsOf(10_000, options))).toBe("9999 › 9998 › 9997 › 9996 › … › 1 › 0");
  expect(mightTrack(10_000, 0, options)).toBeNull();
  expect(mightTrack(10_000, 0, DEFAULT_OPTIONS)).not.toBeNull();
});
