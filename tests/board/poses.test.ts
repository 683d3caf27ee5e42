import { expect, test } from "vitest";
import { CHARGE_LANDS, marksAt, posesAt, shrineGrowthAt } from "../../src/board/effects/poses";
import type { Effect, Motion, Token } from "../../src/board/scene";

const token = { id: "a1", at: { x: 2, y: 6 } } as Token;
const other = { id: "b1", at: { x: 1, y: 1 } } as Token;
const timed = (motion: Motion): Effect[] => [{ ...motion, start: 100, duration: 200 }];
const path = [{ x: 0, y: 0 }, { x: 2, y: 0 }, { x: 2, y: 0 }, token.at];
const slide = timed({ kind: "slide", token: "a1", path });
const lunge = timed({ kind: "lunge", token: "a1", by: { x: 1, y: 0 } });
const fade = timed({ kind: "fade", token: { ...token, id: "a2" }, by: { x: 1, y: 0 } });

test("a slide waits at its start, and goes round the corner above the others", () => {
  expect(posesAt([token, other], slide, 0).at(-1)?.at).toEqual({ x: 0, y: 0 });
  expect(posesAt([token, other], slide, 200).at(-1)?.at).toEqual({ x: 2, y: 2 });
});

test("a lunge is furthest out half way through", () => {
  expect(posesAt([token], lunge, 200)[0]?.at).toEqual({ x: 3, y: 6 });
});

test("a charge draws back, and is furthest out as it lands", () => {
  const charge = timed({ kind: "lunge", token: "a1", by: { x: 1, y: 0 }, charges: true });
  expect([180, 100 + 200 * CHARGE_LANDS].map((now) => posesAt([token], charge, now)[0]?.at.x)).toEqual([
    0, 3,
  ]);
});

test("a token that has gone stays whole until its fade starts", () => {
  expect([0, 200].map((now) => posesAt([], fade, now)[0]?.opacity)).toEqual([1, 0.5]);
});

test("a target's label waits for the words that rise from it", () => {
  const labels = [token, other].map(
    ({ at }) => ({ kind: "label", at, clearance: 1, lines: [], small: true }) as const,
  );
  const words = timed({ kind: "text", at: token.at, clearance: 1, text: "Miss", tone: "plain" });
  expect([200, 300].map((now) => marksAt(labels, words, now))).toEqual([[labels[1]], labels]);
});

test("only the shrine named grows", () => {
  const appear = timed({ kind: "appear", shrine: 2 });
  expect([0, 200, 300].map((now) => shrineGrowthAt(2, appear, now))).toEqual([0, 0.875, 1]);
  expect(shrineGrowthAt(1, appear, 200)).toBe(1);
});

test("effects that are over, or whose token is missing, change nothing", () => {
  expect(posesAt([token, other], [...slide, ...lunge, ...fade], 300)).toEqual(posesAt([token, other], [], 0));
  expect(posesAt([other], slide, 200)).toEqual(posesAt([other], [], 0));
});
