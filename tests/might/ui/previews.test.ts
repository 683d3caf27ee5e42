import { expect, test } from "vitest";
import { percent } from "../../../src/base/words/numbers";
import { plain } from "../../../src/base/words/phrase";
import type { Mark } from "../../../src/board/scene";
import { adviceFor } from "../../../src/might/rules/advice";
import { standing } from "../../../src/might/rules/fighters";
import { oddsOf } from "../../../src/might/rules/odds";
import { DEFAULT_OPTIONS } from "../../../src/might/rules/options";
import type { State } from "../../../src/might/rules/state";
import { threatOf } from "../../../src/might/rules/threat";
import { aimAt } from "../../../src/might/store/aim";
import { automatic } from "../../../src/might/store/auto-advance";
import { NO_SELECTION } from "../../../src/might/store/session";
import { aimMarks } from "../../../src/might/ui/marks/aim";
import { adviceInWords } from "../../../src/might/words/advice";
import { beast, box, circle, point, position, soldier, stateAt, warrior, type XY } from "../rules/position";

function preview(state: State, at: XY, token: string | null = null) {
  const marks: Mark[] = aimMarks(state, NO_SELECTION, aimAt(state, NO_SELECTION, point(at), token));
  const label = marks.flatMap((mark) => (mark.kind === "label" ? mark.lines.map(({ text }) => text) : []));
  return { marks, label, signs: marks.flatMap((mark) => (mark.kind === "badge" ? [mark.sign] : [])) };
}

test.each([
  [soldier, 2, "2.0″ · 1 action"],
  [soldier, 2.001, "2.1″ · 2 actions"],
  [beast, 3, "3.0″ · 1 action"],
  [beast, 3.001, "3.1″ · 2 actions"],
  [beast, 6.001, "6.1″ · 3 actions"],
])("the label and the cost agree at a boundary (%#)", (fighter, inches, text) => {
  const { state } = position({ a1: fighter(5, [12, 20]), b1: soldier(5, [2, 2]) }).activate("a1", {
    roll: 6,
  });
  expect(preview(state, [12, 20 - inches]).label[0]).toBe(text);
});

test("the ghost shows its target, the modifiers and the shrines that it would hold", () => {
  const scene = { terrain: [circle("cover", 12, 8, 1)], shrines: [[12, 12] as XY] };
  const { state } = position({ a1: soldier(5, [12, 18]), b1: soldier(5, [12, 4]) }, scene).activate("a1", {
    roll: 4,
  });
  expect(preview(state, [12, 15]).label).toEqual([
    "3.0″ · 2 actions",
    "Shoot b1 on 5+ · 56%",
    "Cover −1",
    "Holds shrine 1",
    "Sees 1 · seen by 1",
  ]);
  expect(preview(state, [12, 4], "b1").label).toContain("Cover from the wood");
});

test("a base that pokes round a corner is shown as seen by someone that it can't see", () => {
  const terrain = [box("solid", [4, 14], [12.2, 15])];
  const { state } = position({ a1: soldier(5, [10, 16]), b1: soldier(5, [12, 4]) }, { terrain }).activate(
    "a1",
    { roll: 4 },
  );
  const { label, signs } = preview(state, [12, 15.6]);
  expect(label).toContain("Sees 0 · seen by 1");
  expect(signs).toEqual(["eye"]);
  expect(preview(state, [12, 4], "b1").label).toEqual(["b1", "Hidden by the building"]);
});

test("a threat leaves an action to strike with", () => {
  const state = stateAt({ a1: warrior(5, [12, 20]), b1: soldier(5, [12, 9]), b2: soldier(5, [0.8, 20]) });
  expect(threatOf(state, standing(state)[0]!)).toMatchObject({
    inches: 10,
    attacks: [],
    reaches: [{ target: "b1", actions: 6 }],
  });
});

test("no number of dice reads as a certain hit", () => {
  const { hit, kill, outcomes } = oddsOf({ needs: 2, targetMight: 1 }, 40, DEFAULT_OPTIONS);
  expect([hit, kill, ...outcomes.map(({ chance }) => chance)].map(percent)).toEqual([
    ">99%",
    ">99%",
    "<1%",
    ">99%",
  ]);
});

test("an activation ends by itself only when under half an inch is left", () => {
  const after = (inches: number) =>
    position({ a1: soldier(5, [12, 20]), b1: soldier(5, [2, 2]) })
      .activate("a1", { roll: 1 })
      .move([12, 20 - inches]).state;
  expect(automatic(after(1.5))).toBeNull();
  expect(automatic(after(1.6))).toEqual({ kind: "end" });
});

test("a gamble with Fate is given its true chance", () => {
  const { state } = position({ a1: soldier(5, [12, 20]), b1: soldier(3, [12, 4]) }, { fate: { A: 2 } })
    .activate("a1", { roll: 3 })
    .send({ kind: "attack", target: "b1", dice: 3 }, 1, 5, 1);
  expect(
    adviceFor(state).map((advice) => plain(adviceInWords(advice, state)).replaceAll("\u00a0", " ")),
  ).toEqual(["Reroll two of the 1s for 44% odds to kill: 2 Fate, 2 VP."]);
});
