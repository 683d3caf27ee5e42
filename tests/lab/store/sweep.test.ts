import { expect, test } from "vitest";
import { withHeader } from "../../../src/base/files/format";
import { openItem } from "../../../src/base/files/items";
import type { MatchUp } from "../../../src/lab/content/experiment";
import { gridMatchUp, mightMatchUp } from "../../../src/lab/run/match-ups";
import { dialsOf } from "../../../src/lab/run/search/sweep/dials";
import { askedBy, rangeFor, USUAL_SWEEPS, type SweepPlan } from "../../../src/lab/store/sweep-plan";
import { savingAt } from "../../../src/lab/store/sweep-saving";

function ask(changes: Partial<SweepPlan>, matchUp: MatchUp = mightMatchUp(), seed = "1") {
  const asked = askedBy({ ...USUAL_SWEEPS[matchUp.game], ...changes }, matchUp, seed);
  return asked.ok ? asked.value.question : asked.refusal;
}

test("a range is read as people type it, and games come in pairs", () => {
  expect(ask({ to: "11", games: "7" })).toMatchObject({ values: [6, 8, 10], games: 8 });
  expect(ask({ dial: "rule/shrineReach", from: "0,5", to: "0.8", step: "0,1" })).toMatchObject({
    values: [0.5, 0.6, 0.7, 0.8],
  });
  expect(ask({ from: "0", to: "24", step: "1", games: "1,000" })).toHaveProperty("values.length", 25);
});

test.each<[Partial<SweepPlan>, string]>([
  [{ from: "" }, "“From”: Type a number."],
  [{ from: "6.5" }, "“From”: 6.5 is not a whole number."],
  [{ to: "1e12" }, "“To” must be a whole number from 0 to 99."],
  [{ step: "0" }, "“Step” must be a whole number from 1 to 99."],
  [{ to: "6" }, "“To” must be more than “From”."],
  [{ step: "15" }, "That step is longer than the range."],
  [{ from: "0", to: "25", step: "1" }, "That is 26 values, and a sweep takes at most 25."],
  [{ games: "1001" }, "The number of games must be a whole number from 1 to 1000."],
  [{ dial: "fighter/0/99" }, "Choose a number to vary."],
  [{ dial: "fighter/0/0", from: "16", to: "20", mend: false }, "Only one value can be played. At 18: "],
])("%o is refused", (changes, cause) => {
  expect(ask(changes)).toContain(cause);
});

test("so is a bad seed", () => {
  expect(ask({}, mightMatchUp(), "-1")).toContain("The seed must be a whole number");
});

test.each<MatchUp>([mightMatchUp(), gridMatchUp()])(
  "every number of the $game game is offered a range that runs, and saves as an item that opens",
  (matchUp) => {
    const kinds = new Set<string>();
    for (const dial of dialsOf(matchUp)) {
      const question = ask({ dial: dial.id, ...rangeFor(dial) }, matchUp);
      if (typeof question === "string") throw new Error(`${dial.id}: ${question}`);
      const { format, value } = savingAt(question, question.values.at(-1)!, 1);
      expect(openItem(format, withHeader(format, value)), dial.id).toEqual({ ok: true, value });
      kinds.add(format.kind);
    }
    expect([...kinds]).toEqual(
      matchUp.game === "might" ? ["house-rules", "warband"] : ["experiment", "force"],
    );
  },
);
