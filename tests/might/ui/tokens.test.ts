import { expect, test } from "vitest";
import { distance } from "../../../src/base/geometry/point";
import { openMatch, stateOf } from "../../../src/base/match/match";
import { undo } from "../../../src/base/match/undo";
import { standing } from "../../../src/might/rules/fighters";
import { might } from "../../../src/might/rules/game";
import { shrinesOf, shrinesWillPay } from "../../../src/might/rules/shrines";
import { survey } from "../../../src/might/store/survey";
import { casualtyMarks, shrineTokenOf, tokenOf } from "../../../src/might/ui/marks/tokens";
import { after, deployed, playedOn } from "../files/played";
import { allowed, soldier, stateAt, warrior } from "../rules/position";

const CAST = { a: soldier(3, [11, 12], { cost: 5 }), b: warrior(5, [14, 12]) };

test("a shrine shows its holders until the last round, and then nobody", () => {
  const [before, last] = [3, 4].map((round) => {
    const state = stateAt(CAST, { shrines: [[12, 12]], round });
    return shrineTokenOf(state, shrinesOf(state)[0]!);
  });
  expect(before).toMatchObject({ holders: ["A", "B"], dormant: false });
  expect(last).toMatchObject({ holders: [], dormant: true });
  expect(shrinesWillPay({ ...stateAt(CAST, { round: 4 }), step: { kind: "mark", side: "A" } })).toBe(true);
});

test("shrines are said to pay exactly while a Fate phase is still to come", () => {
  const { moments } = playedOn(deployed(), 1);
  const last = moments.findLastIndex(({ entry }) => entry.events.some(({ kind }) => kind === "fate-gained"));
  expect(moments.map(({ state }) => shrinesWillPay(state))).toEqual(moments.map((_, index) => index < last));
});

test("a token tells its wounds and whether it shoots, and is numbered only for picking marks", () => {
  const state = stateAt(CAST);
  const [a, b] = standing(state).map((fighter) => ({ ...fighter, number: 2 }));
  expect(tokenOf(state, a!)).toMatchObject({ value: 3, full: 5, shoots: true, tag: null });
  expect(tokenOf({ ...state, step: { kind: "mark", side: "A" } }, b!)).toMatchObject({
    shoots: false,
    tag: "2",
  });
});

test("a casualty lies where it fell, after a reload too, until the death is undone", () => {
  const match = deployed();
  const fighter = standing(stateOf(match)).find((each) => each.class === "soldier")!;
  const slain = after(match, { kind: "edit", edit: { kind: "health", unit: fighter.id, value: 0 } });
  const marksOf = (each: typeof match) => casualtyMarks(each, stateOf(each));
  expect(marksOf(slain)).toEqual([{ kind: "casualty", at: fighter.at, radius: 0.5, side: fighter.side }]);
  expect(marksOf(openMatch(slain.record))).toEqual(marksOf(slain));
  expect(marksOf(undo(slain))).toEqual([]);
});

test("each band is numbered by its actions, on its far edge", () => {
  const state = stateAt(CAST, { turn: "A" });
  const active = allowed(might.apply(state, { kind: "activate", fighter: "a" }, () => 4)).state;
  const bands = survey({ kind: "bands", state: active, fighters: [] });
  expect(bands.map(({ actions }) => actions)).toEqual([1, 2, 3, 4]);
  for (const { actions, numberAt } of bands)
    expect(distance(numberAt!, { x: 11, y: 12 })).toBeCloseTo(2 * actions, 0);
});

test("a shrine's pay is shown clear of a fighter who stands below it", () => {
  const state = stateAt({ ...CAST, a: soldier(5, [12, 13]) }, { shrines: [[12, 12]] });
  const { payAt } = shrineTokenOf(state, shrinesOf(state)[0]!);
  for (const { at } of standing(state)) expect(distance(at, payAt)).toBeGreaterThan(1.2);
});
