import { describe, expect, test } from "vitest";
import { COMPANY, LEGION } from "../../../src/grid/content/forces";
import { MAPS } from "../../../src/grid/content/maps";
import type { Experiment } from "../../../src/lab/content/experiment";
import { gridMatchUp, mightMatchUp } from "../../../src/lab/run/match-ups";
import type { Library } from "../../../src/lab/store/library";
import { outdatedIn, planOf, resolvePlan, usualPlan } from "../../../src/lab/store/plan";
import { planSchema } from "../../../src/lab/store/plan-schema";
import { BATTLEFIELDS } from "../../../src/might/content/battlefields";
import { DRAGON_TEMPLE, INVADERS } from "../../../src/might/content/warbands";

const holding = (value?: object) => (() => (value ? [{ id: "mine", savedAt: 0, value }] : [])) as Library;
const common = { name: "", seed: 1, games: 2 };
const single = (matchUp: object) => ({ ...common, kind: "match-up", matchUp }) as Experiment;
const battlefield = BATTLEFIELDS[0]!.battlefield;

const USES: [string, object, object, (item: never) => Experiment][] = [
  [
    "a warband",
    DRAGON_TEMPLE,
    { fighters: INVADERS.fighters },
    (item) => single(mightMatchUp([item, INVADERS])),
  ],
  ["a force", LEGION, { figures: COMPANY.figures }, (item) => single(gridMatchUp([COMPANY, item]))],
  [
    "a battlefield",
    battlefield,
    { terrain: [] },
    (item) => single({ ...mightMatchUp(), battlefields: [item] }),
  ],
  ["a map", MAPS[0]!.map, MAPS[1]!.map, (item) => single({ ...gridMatchUp(), maps: [item] })],
  [
    "a changed half's warband",
    DRAGON_TEMPLE,
    { fighters: [] },
    (item) => ({
      ...common,
      kind: "what-if",
      matchUp: mightMatchUp(),
      changed: mightMatchUp([item, INVADERS]),
    }),
  ],
  [
    "an entrant",
    LEGION,
    { figures: [] },
    (item) => ({
      ...common,
      kind: "round-robin",
      matchUp: gridMatchUp(),
      entrants: { kind: "forces", list: [COMPANY, item] },
    }),
  ],
];

describe.each(USES)("%s from the library", (_, like, edit, using) => {
  const before = { ...like, name: "Mine" };
  const played = using(before as never);
  const plan = planOf(played, holding(before));

  test.each([
    { ...before, ...edit, name: "Mine" },
    { ...before, name: "Renamed" },
  ])("is played as it is now, and older results are known ($name)", (after) => {
    expect(outdatedIn(played, resolvePlan(plan, holding(before)))).toEqual([]);
    const now = resolvePlan(plan, holding(after));
    expect({ ...now.experiment, name: "" }).toEqual(using(after as never));
    expect(outdatedIn(played, now)).toEqual(["Mine"]);
  });

  test("is missed once deleted", () => {
    expect(resolvePlan(plan, holding()).missing.join()).toContain("“Mine” can’t be found");
  });

  test("never passes for a saved experiment's older copy", () => {
    const library = holding({ ...before, ...edit, name: "Mine" });
    const { experiment, copies } = resolvePlan(planOf(played, library), library);
    expect({ ...experiment, name: "" }).toEqual(played);
    expect(copies.join()).toContain("“Mine” is the experiment’s own copy, and differs");
  });
});

test("a house rule that is half typed costs nothing else at a reload", () => {
  for (const game of ["might", "grid"] as const) {
    const plan = usualPlan(game);
    const [option] = Object.entries(plan.matchUp.options).find(([, value]) => typeof value === "number")!;
    const typing = {
      ...plan,
      matchUp: { ...plan.matchUp, options: { ...plan.matchUp.options, [option]: NaN } },
    };
    expect(planSchema.parse(JSON.parse(JSON.stringify(typing)))).toEqual(typing);
  }
});
