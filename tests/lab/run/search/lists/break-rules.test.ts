import { describe, expect, test } from "vitest";
import { breakRules } from "../../../../../src/lab/run/search/lists/break-rules";
import { seedsOf } from "../../../../../src/lab/run/search/search";
import { brokenParagraph, neverTakenSentence } from "../../../../../src/lab/words/lists";
import { CLUB_RULES } from "../../../../../src/might/content/club";
import { DEFAULT_OPTIONS } from "../../../../../src/might/rules/options";
import { warbandProblems } from "../../../../../src/might/rules/warband";
import { EDGE_VP, fakeWorld, SWARMS } from "./fake-world";

describe("Break my rules", () => {
  test("finds the swarm, the poor classes and the edge's worth within 3,000 games", async () => {
    const world = fakeWorld(SWARMS);
    const answer = await breakRules({ options: DEFAULT_OPTIONS }, world);
    expect(SWARMS(answer.lists[0]?.warband ?? { name: "", fighters: [] })).toBeGreaterThan(27);
    expect(answer.games).toBe(world.games.length);
    expect(answer.games).toBeLessThanOrEqual(3000);
    const verdicts = Object.fromEntries(answer.classes.map((each) => [each.class, each.verdict]));
    expect(verdicts).toMatchObject({ drone: "taken", warrior: "never", mech: "never" });
    expect(Math.abs(answer.edge.margin.value - EDGE_VP)).toBeLessThan(1.5);
    const fresh = world.games.filter(({ stream }) => stream === seedsOf(1).fresh);
    for (const { warband } of answer.lists)
      expect(fresh.filter(({ list }) => list.name === warband.name).length).toBeGreaterThanOrEqual(
        answer.freshGames,
      );
    expect(brokenParagraph(answer, "Our rules")).toMatch(
      /under Our rules, against Dragon Temple and Invaders\..*Drones of Might/,
    );
  });

  test("seldom condemns a class when all are equal, and names those that are barred", async () => {
    const answer = await breakRules(
      { options: { ...DEFAULT_OPTIONS, maxRare: 0 }, games: 1000 },
      fakeWorld(() => 0),
    );
    expect(answer.classes.filter(({ verdict }) => verdict === "never").length).toBeLessThanOrEqual(1);
    expect(neverTakenSentence(answer)).toContain("No legal list was found with Monster or Mech.");
  });

  test("pays surcharges, picks a trait, and measures the edge with no handicap", async () => {
    const options = { ...CLUB_RULES.options, traits: true, startingFateB: 12 };
    const world = fakeWorld(({ trait }) => (trait === "swift" ? 8 : 0));
    const { lists, edgeGames } = await breakRules({ options, games: 1000 }, world);
    expect(lists[0]?.warband.trait).toBe("swift");
    expect(world.games.flatMap(({ list }) => warbandProblems(list, options))).toEqual([]);
    expect(world.games.filter(({ series }) => series.options.startingFateB === null)).toHaveLength(edgeGames);
  });
});
