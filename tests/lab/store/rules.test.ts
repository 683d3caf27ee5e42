import { expect, test } from "vitest";
import { following } from "../../../src/lab/store/changes";
import { outdatedRules, planOf, resolvePlan, usualPlan } from "../../../src/lab/store/plan";
import { planSchema } from "../../../src/lab/store/plan-schema";
import type { PlannedMight } from "../../../src/lab/store/planned";
import { DEFAULT_OPTIONS } from "../../../src/might/rules/options";
import { HOUSE_RULES } from "../../../src/might/store/catalogues";
import { refTo } from "../../../src/shared/library/refs";

const set = (changes: object) => ({ name: "Mine", options: { ...DEFAULT_OPTIONS, ...changes } });
const holding = (value: object) => (catalogue: object) =>
  (catalogue === HOUSE_RULES ? [{ id: "mine", savedAt: 1, value }] : []) as never;
const usual = usualPlan("might");
const plain = usual.matchUp as PlannedMight;
const under = (seen: ReturnType<typeof set>, changes = {}, id = "mine"): PlannedMight => ({
  ...plain,
  options: { ...seen.options, ...changes },
  basis: { ref: refTo(seen, id), seen },
});

test("a plan follows edits to its set, under what was changed in the lab, and results say so", () => {
  const plan = { ...usual, matchUp: under(set({ mightPerHit: 2 }), { rounds: 3 }) };
  const played = resolvePlan(plan, holding(set({ mightPerHit: 2 })));
  const now = resolvePlan(
    planSchema.parse(JSON.parse(JSON.stringify(plan))),
    holding(set({ mightPerHit: 3 })),
  );
  expect(now.experiment.matchUp.options).toEqual(set({ mightPerHit: 3, rounds: 3 }).options);
  expect(outdatedRules(played.experiment, plan, played)).toEqual([]);
  expect(outdatedRules(played.experiment, plan, now)).toEqual(["Mine"]);
});

test("a saved experiment finds its set again", () => {
  const library = holding(set({ mightPerHit: 2 }));
  const { experiment } = resolvePlan({ ...usual, matchUp: under(set({ mightPerHit: 2 })) }, library);
  expect(planOf(experiment, library).matchUp).toMatchObject({ basis: { ref: { id: "mine" } } });
});

test("a changed half keeps its own set when the first takes another, and follows its settings", () => {
  const changed = under(set({ mightPerHit: 2 }));
  const now = under(set({ chargeBonus: 3 }), { rounds: 2, hitsToHalve: null }, "other");
  expect(following(plain, now, changed)).toEqual(
    under(set({ mightPerHit: 2 }), { rounds: 2, hitsToHalve: null }),
  );
});

test("a changed half with one rule of its own follows the first to another set", () => {
  const changed = { ...plain, options: set({ coverPenalty: 2 }).options };
  const other = set({ chargeBonus: 3 });
  expect(following(plain, under(other), changed)).toEqual(under(other, { coverPenalty: 2 }));
});
