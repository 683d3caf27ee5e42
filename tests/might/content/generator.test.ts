import fc from "fast-check";
import { expect, test } from "vitest";
import { boxHolds, isCircle, signedDistance } from "../../../src/base/geometry/shape";
import { DENSITIES, generateBattlefield, isGeneratedName } from "../../../src/might/content/generator";
import { withoutTwin } from "../../../src/might/content/symmetry";
import { battlefield as schema } from "../../../src/might/files/setup";
import { BOARD } from "../../../src/might/rules/board";
import { LARGE_BASE } from "../../../src/might/rules/classes";
import { terrainProblems } from "../../../src/might/rules/room";
import { isImpassable, LOOKS } from "../../../src/might/rules/terrain";

const request = fc.record({
  seed: fc.integer({ min: 0, max: 0xffffffff }),
  density: fc.constantFrom(...DENSITIES),
});

test("a generated battlefield is legal, fair, on the board, and the same for the same seed", () => {
  fc.assert(
    fc.property(request, (asked) => {
      const made = generateBattlefield(asked);
      expect(generateBattlefield(asked)).toEqual(made);
      expect(schema.safeParse(made).success).toBe(true);
      expect(terrainProblems(made.terrain)).toEqual([]);
      expect(withoutTwin(made.terrain)).toEqual([]);
      expect(made.terrain.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["solid", "cover"]));
      expect(isGeneratedName(made.name)).toBe(true);
      const onBoard = made.terrain.every(({ shape }) =>
        isCircle(shape)
          ? boxHolds(BOARD, shape.centre, shape.radius)
          : shape.corners.every((corner) => boxHolds(BOARD, corner, 0)),
      );
      expect(onBoard).toBe(true);
    }),
    { numRuns: 60 },
  );
});

test("the largest base passes between any two impassable pieces", () => {
  fc.assert(
    fc.property(request, (asked) => {
      const shapes = generateBattlefield(asked)
        .terrain.filter(isImpassable)
        .map(({ shape }) => shape);
      const gaps = shapes.flatMap((one) =>
        shapes
          .filter((other) => other !== one)
          .flatMap((other) =>
            isCircle(one)
              ? signedDistance(other, one.centre) - one.radius
              : one.corners.map((corner) => signedDistance(other, corner)),
          ),
      );
      expect(Math.min(...gaps)).toBeGreaterThan(2 * LARGE_BASE);
    }),
    { numRuns: 60 },
  );
});

test("denser means more pieces, and seeds between them use every look", () => {
  const looks = new Set<string>();
  for (let seed = 0; seed < 20; seed++) {
    const [sparse, normal, dense] = DENSITIES.map(
      (density) => generateBattlefield({ seed, density }).terrain,
    );
    expect(sparse!.length).toBeLessThan(normal!.length);
    expect(normal!.length).toBeLessThan(dense!.length);
    for (const { look } of normal!) looks.add(look);
  }
  expect(looks).toEqual(new Set(Object.values(LOOKS).flat()));
});
