import { expect, test } from "vitest";
import { stepUp } from "../../../src/base/match/seats";

test("a person's win raises the computer one level, on either side", () => {
  expect(stepUp({ A: null, B: "novice" }, "A")?.seats).toEqual({ A: null, B: "veteran" });
  expect(stepUp({ A: "veteran", B: null }, "B")?.seats).toEqual({ A: "master", B: null });
});

test("there is no step up after a loss, a draw, a Master, or a game of two people or two computers", () => {
  expect(stepUp({ A: null, B: "novice" }, "B")).toBeNull();
  expect(stepUp({ A: null, B: "novice" }, "draw")).toBeNull();
  expect(stepUp({ A: null, B: "master" }, "A")).toBeNull();
  expect(stepUp({ A: null, B: null }, "A")).toBeNull();
  expect(stepUp({ A: "master", B: "novice" }, "A")).toBeNull();
});
