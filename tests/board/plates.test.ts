import { expect, test } from "vitest";
import { seededRandom } from "../../src/base/core/dice";
import { distance } from "../../src/base/geometry/point";
import { polar, TURN } from "../../src/board/pen";
import { platesOf, type Plate } from "../../src/board/pieces/plates";
import { isNearlyDead } from "../../src/board/pieces/trim";
import type { Token } from "../../src/board/scene";

const LAPTOP = 28.4;
const PHONE = 14.7;

const token = (id: string, x: number, y: number, radius = 0.5, value = 11, shoots = true) =>
  ({ id, at: { x, y }, radius, value, shoots }) as Token;

/** Bases in contact, each against one that came before. */
function melee(seed: number, count: number): Token[] {
  const random = seededRandom(seed);
  const tokens = [token("0", 12, 12)];
  while (tokens.length < count) {
    const other = tokens[Math.floor(random() * tokens.length)]!;
    const radius = random() < 0.2 ? 0.75 : 0.5;
    const { x, y } = polar(other.at, random() * TURN, other.radius + radius + 0.01);
    if (tokens.every((each) => distance(each.at, { x, y }) > each.radius + radius))
      tokens.push(token(String(tokens.length), x, y, radius, 1 + Math.floor(random() * 20), random() < 0.5));
  }
  return tokens;
}

/** How many pixels deep the plate lies on the base. */
function depthOn({ at, width, height }: Plate, base: Token, scale: number): number {
  const across = Math.max(0, Math.abs(base.at.x * scale - at.x) - width / 2);
  const down = Math.max(0, Math.abs(base.at.y * scale - at.y) - height / 2);
  return base.radius * scale - Math.hypot(across, down);
}

const overlap = (a: Plate, b: Plate) =>
  Math.min(
    (a.width + b.width) / 2 - Math.abs(a.at.x - b.at.x),
    (a.height + b.height) / 2 - Math.abs(a.at.y - b.at.y),
  );

test.each([LAPTOP, PHONE])("at %d pixels an inch, a lone plate hangs below, clear of the icon", (scale) => {
  const lone = token("a", 5, 5);
  const plate = platesOf([lone], scale, 24)[0]!;
  expect(plate.at.x).toBeCloseTo(5 * scale);
  expect(plate.at.y).toBeGreaterThan(5.5 * scale);
  expect(depthOn(plate, lone, scale)).toBeGreaterThan(0);
  expect(depthOn(plate, lone, scale)).toBeLessThan(2.5);
});

test.each([
  [LAPTOP, 2],
  [LAPTOP, 4],
  [LAPTOP, 7],
  [PHONE, 2],
  [PHONE, 3],
])("at %d pixels an inch, no plate in a melee of %i hides a neighbour or its number", (scale, count) => {
  for (let seed = 0; seed < 100; seed++) {
    const tokens = melee(seed, count);
    const plates = platesOf(tokens, scale, 24);
    expect(plates).toHaveLength(count);
    for (const plate of plates)
      for (const other of plates.filter((each) => each !== plate)) {
        // Two pixels are no more than a rim or a border.
        expect(depthOn(plate, other.token, scale), `seed ${seed}`).toBeLessThan(2);
        expect(overlap(plate, other), `seed ${seed}`).toBeLessThan(2);
      }
  }
});

test("a fighter with a base on every side wears its plate itself", () => {
  const ring = [0, 1, 2, 3, 4, 5].map((n) => {
    const { x, y } = polar({ x: 12, y: 12 }, (n * TURN) / 6, 1);
    return token(`b${n}`, x, y);
  });
  const plate = platesOf([token("a", 12, 12), ...ring], LAPTOP, 24).find((each) => each.token.id === "a")!;
  for (const base of ring) expect(depthOn(plate, base, LAPTOP)).toBeLessThan(2);
});

test("a plate stays within the frame, and doesn't depend on the order of the tokens", () => {
  const { at, height } = platesOf([token("a", 12, 23.5)], 60, 24)[0]!;
  expect(at.y + height / 2).toBeLessThanOrEqual(24 * 60 + 12);
  const tokens = melee(1, 6);
  expect(platesOf(tokens.toReversed(), LAPTOP, 24)).toEqual(platesOf(tokens, LAPTOP, 24));
});

test.each([
  [8, 24, true],
  [9, 24, false],
  [2, 5, true],
  [3, 5, false],
  [2, 2, false],
])("%i of %i is nearly dead: %s", (value, full, expected) => {
  expect(isNearlyDead({ value, full })).toBe(expected);
});
