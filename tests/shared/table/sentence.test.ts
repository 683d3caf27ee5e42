import { expect, test } from "vitest";
import { withColonsHeld } from "../../../src/base/words/phrase";

test("a colon stays with the name before it", () => {
  expect(withColonsHeld([{ text: "Invaders", tone: "B" }, ": pick ", "one", ": now"])).toEqual([
    { text: "Invaders:", tone: "B" },
    " pick ",
    "one",
    ": now",
  ]);
});
