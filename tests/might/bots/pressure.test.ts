import { expect, test } from "vitest";
import { positionOf } from "../../../src/might/bots/master/features";
import { pressuresIn } from "../../../src/might/bots/master/pressure";
import { stakesFor } from "../../../src/might/bots/scorer/stakes";
import { veteran } from "../../../src/might/bots/veteran";
import { playOut } from "../../../src/lab/run/game/play";
import { mightSetup } from "../../../src/lab/run/game/series";
import { mightMatchUp } from "../../../src/lab/run/match-ups";
import { mightRecords } from "../../../src/might/records";
import { soldier, stateAt, warrior, type Cast } from "../rules/position";

function threatsTo(id: string, cast: Cast) {
  const state = stateAt(cast);
  return pressuresIn(state, stakesFor(state, "A"), 3).A.find(({ fighter }) => fighter.id === id)!.soon;
}

test("a friend straight in front is a better screen than one as near but to the side", () => {
  const hitsWith = (x: number, y: number) =>
    threatsTo("a1", { a1: soldier(1, [12, 20]), a2: warrior(20, [x, y]), b1: soldier(5, [12, 4]) }).hit;
  expect(hitsWith(12, 17)).toBe(0);
  expect(hitsWith(22, 15)).toBeGreaterThan(0.3);
});

test("one attacker's chance to kill is the mean over its action die", () => {
  const { lives } = threatsTo("a1", { a1: soldier(1, [12, 20]), b1: soldier(5, [12, 4]) });
  const misses = [1, 2, 3, 4, 5, 6].map((dice) => (1 / 6) ** dice);
  expect(lives).toBeCloseTo(misses.reduce((sum, each) => sum + each) / 6, 9);
});

test("what the network is told does not depend on what it was asked before", () => {
  const states = playOut(mightRecords, mightSetup(mightMatchUp(), 5), { A: veteran, B: veteran }, 5)
    .outcomes.map(({ state }) => state)
    .filter(({ step }) => step.kind === "activate");
  const inOrder = states.map((state) => positionOf(state, "A").join());
  // A copy shares nothing with what was kept.
  expect(states.map((state) => positionOf(structuredClone(state), "A").join())).toEqual(inOrder);
});
