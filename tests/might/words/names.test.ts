import { expect, test } from "vitest";
import { SIDES } from "../../../src/base/core/side";
import { sideName } from "../../../src/base/words/sides";
import { QUICK_SETUP } from "../../../src/might/content/setup";
import { DEFAULT_OPTIONS } from "../../../src/might/rules/options";
import { openingState } from "../../../src/might/rules/start";
import { modifierLabel, needsLabel } from "../../../src/might/words/attack";
import { aboutClass } from "../../../src/might/words/classes";
import { named } from "../../../src/might/words/names";
import { STATE } from "./game";

test.each([
  ["North", "", ["North", "Horde"]],
  [" ", "", ["Horde (orange)", "Horde (blue)"]],
  ["horde ", "", ["horde (orange)", "Horde (blue)"]],
])("players “%s” and “%s” with one warband are told apart", (A, B, expected) => {
  const names = { A: { player: A, warband: "Horde" }, B: { player: B, warband: "Horde" } };
  expect(SIDES.map((side) => sideName({ ...STATE, names }, side))).toEqual(expected);
});

test("a fighter is numbered among its namesakes, and its side is spelt out in a mirror match", () => {
  expect(named(STATE, "a4")).toEqual({ text: "Flamer 2", tone: "A" });
  const { A } = QUICK_SETUP.warbands;
  const mirror = openingState({ ...QUICK_SETUP, warbands: { A, B: A } });
  expect(named(mirror, "b4")).toEqual({ text: "Flamer 2 (blue)", tone: "B" });
});

test("classes, modifiers and the roll needed have labels", () => {
  expect(aboutClass("beast", DEFAULT_OPTIONS)).toBe("Moves 3″ an action. Charges.");
  expect(aboutClass("monster", DEFAULT_OPTIONS)).toBe(
    "Moves 2″ an action. Shoots, charges, defends and has fury.",
  );
  expect(modifierLabel({ name: "close-shot", value: 1 })).toBe("Close shot +1");
  expect(modifierLabel({ name: "cover", value: -1 })).toBe("Cover −1");
  expect([0, 2, 5, 6, 7].map(needsLabel)).toEqual(["2+", "2+", "5+", "6", "natural 6"]);
});
