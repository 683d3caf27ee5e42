import { sumBy, uniqBy } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { several } from "../../../../../src/base/core/several";
import type { Change, ImproveQuestion } from "../../../../../src/lab/content/lists";
import { mightSetup, seatingOf } from "../../../../../src/lab/run/game/series";
import { improveList } from "../../../../../src/lab/run/search/lists/improve";
import { seedsOf } from "../../../../../src/lab/run/search/search";
import { changeText, improvementHeadline, improvementParagraph } from "../../../../../src/lab/words/lists";
import { DRAGON_TEMPLE, INVADERS } from "../../../../../src/might/content/warbands";
import { DEFAULT_OPTIONS, type Options } from "../../../../../src/might/rules/options";
import { tooLargeToDeploy } from "../../../../../src/might/rules/start";
import { pointsOf, warbandProblems, type Recruit } from "../../../../../src/might/rules/warband";
import { fakeWorld, SWARMS } from "./fake-world";

const TEMPLE: ImproveQuestion = {
  warband: DRAGON_TEMPLE,
  enemies: [INVADERS],
  options: DEFAULT_OPTIONS,
  games: 600,
};

function applied(fighters: readonly Recruit[], { dropped, added, altered }: Change): Recruit[] {
  const left = [...fighters];
  const take = (fighter: Recruit): void => {
    const at = left.findIndex((each) => JSON.stringify(each) === JSON.stringify(fighter));
    expect(at).toBeGreaterThanOrEqual(0);
    left.splice(at, 1);
  };
  [...dropped, ...altered.map(({ fighter }) => fighter)].forEach(take);
  return [...left, ...altered.map(({ fighter, might }) => ({ ...fighter, might })), ...added];
}

const sorted = (fighters: readonly Recruit[]): string[] =>
  fighters.map(({ name, might }) => `${name} ${might}`).sort();

describe("Improve my list", () => {
  test("finds nearly the best list within 3,000 games, and reports on fresh seeds", async () => {
    const world = fakeWorld(SWARMS);
    const answer = await improveList(
      { warband: DRAGON_TEMPLE, enemies: [INVADERS], options: DEFAULT_OPTIONS },
      world,
    );
    const best = SWARMS({ name: "", fighters: several(16, { name: "", class: "drone", might: 6.25 }) });
    expect(SWARMS(answer.warband)).toBeGreaterThan(best - 1);
    expect(answer.games).toBe(world.games.length);
    expect(answer.games).toBeLessThanOrEqual(3000);
    const fresh = world.games.filter(({ stream }) => stream === seedsOf(1).fresh);
    expect(fresh).toHaveLength((answer.changes.length + 1) * answer.freshGames);
    expect(fresh.filter(({ list }) => list === answer.warband)).toHaveLength(answer.freshGames);
    expect(answer.after.margin.value).toBeCloseTo(SWARMS(answer.warband) - SWARMS(INVADERS), -0.3);
    expect(improvementParagraph(answer)).toContain(`in ${answer.games.toLocaleString("en")} games`);
  });

  test.each([1, 2, 3])(
    "its changes lead through legal lists to the new one, and add up (seed %i)",
    async (seed) => {
      const { changes, warband, gain } = await improveList(
        { ...TEMPLE, locked: [1] },
        fakeWorld(SWARMS, seed),
      );
      let { fighters } = DRAGON_TEMPLE;
      for (const change of changes) {
        fighters = applied(fighters, change);
        expect(warbandProblems({ name: "", fighters }, DEFAULT_OPTIONS)).toEqual([]);
      }
      expect(sorted(fighters)).toEqual(sorted(warband.fighters));
      expect(changes.length).toBeGreaterThan(0);
      expect(changes.length).toBeLessThanOrEqual(3);
      expect(sumBy(changes, ({ worth }) => worth.margin.value)).toBeCloseTo(gain?.margin.value ?? NaN);
    },
  );

  test("a seed gives one answer", async () => {
    const run = (seed: number) => improveList(TEMPLE, fakeWorld(SWARMS, seed));
    const answer = await run(4);
    expect(await run(4)).toEqual(answer);
    expect(await run(5)).not.toEqual(answer);
  });

  test("keeps locked fighters and names, and fields only what is owned", async () => {
    const world = fakeWorld(SWARMS);
    const owned = new Map([
      ["monster", 2],
      ["gunslinger", 2],
      ["warrior", 5],
      ["soldier", 3],
    ]);
    const { warband, improved } = await improveList(
      { ...TEMPLE, locked: [1, 4], owned: Object.fromEntries(owned) },
      world,
    );
    expect(improved).toBe(true);
    for (const { list } of uniqBy(world.games, (game) => game.list)) {
      expect(list.fighters).toEqual(
        expect.arrayContaining([DRAGON_TEMPLE.fighters[1], DRAGON_TEMPLE.fighters[4]]),
      );
      const heads = (id: string): number => list.fighters.filter((each) => each.class === id).length;
      expect(list.fighters.filter((each) => heads(each.class) > (owned.get(each.class) ?? 0))).toEqual([]);
    }
    const names = warband.fighters.map(({ name }) => name);
    expect(names.filter((name) => name === "Soldier")).toHaveLength(3);
    expect(["Hero", "Dragon", "Flamer", "Tigerman", "Disciple", "Soldier"]).toEqual(
      expect.arrayContaining(names),
    );
  });

  test("says so when no list is better", async () => {
    const answer = await improveList(
      TEMPLE,
      fakeWorld(({ fighters }) => (fighters === DRAGON_TEMPLE.fighters ? 1 : 0)),
    );
    expect(answer).toMatchObject({
      improved: false,
      warband: DRAGON_TEMPLE,
      after: answer.before,
      changes: [],
    });
    expect(improvementHeadline(answer)).toBe(
      "No list was found that beats Dragon Temple beyond noise against Invaders.",
    );
  });

  test("has nothing to try when every fighter is locked", async () => {
    const answer = await improveList(
      { ...TEMPLE, locked: [...DRAGON_TEMPLE.fighters.keys()] },
      fakeWorld(SWARMS),
    );
    expect(answer).toMatchObject({ improved: false, gain: null, tried: 1 });
  });

  test("plays only lists that house rules allow and that can deploy", async () => {
    const giant = { name: "Giant", rarity: "basic", speed: 2, base: 2.5, surcharge: 2 } as const;
    const options: Options = {
      ...DEFAULT_OPTIONS,
      surcharge: 1,
      points: 120,
      pointsA: 130,
      classes: { constructor: giant },
    };
    const world = fakeWorld(
      ({ fighters }) => 3 * fighters.filter((each) => each.class === "constructor").length,
    );
    const { warband } = await improveList({ ...TEMPLE, options, owned: { constructor: 4, drone: 4 } }, world);
    expect(warband.fighters.map(({ name }) => name)).toContain("Giant");
    expect(pointsOf(warband, options)).toBe(130);
    for (const { list } of world.games) expect(warbandProblems(list, options, 130)).toEqual([]);
    for (const { series, index } of world.games.filter(
      ({ list, index }) => list === warband && index % 2 === 0,
    ))
      expect(tooLargeToDeploy(mightSetup(series, seatingOf(series, index).seed))).toEqual([]);
  });

  test("waived limits stretch only as far as the list takes them", async () => {
    const options = { ...DEFAULT_OPTIONS, points: 80, waiveLimits: true };
    const { warband, improved } = await improveList({ ...TEMPLE, options }, fakeWorld(SWARMS));
    expect([improved, pointsOf(warband, options)]).toEqual([true, 100]);
  });

  test.each<[Partial<ImproveQuestion>, RegExp]>([
    [{ options: { ...DEFAULT_OPTIONS, pointsA: 90 } }, /100.*90/],
    [{ enemies: [] }, /one enemy or two/],
    [{ games: 10 }, /from 300 to 20000/],
    [{ locked: [0, 1], owned: { monster: 1 } }, /Monster: 2 against 1/],
  ])("refuses bad question %# before any game", async (part, message) => {
    const world = fakeWorld(SWARMS);
    await expect(improveList({ ...TEMPLE, ...part }, world)).rejects.toThrow(message);
    expect(world.games).toEqual([]);
  });

  test("a change reads as an instruction", () => {
    const troll = { name: "Troll", class: "monster", might: 28 };
    const change = {
      dropped: [{ name: "", class: "sniper", might: 22 }],
      altered: several(2, { fighter: troll, might: 20 }),
      added: [5, 5, 6].map((might) => ({ name: "Drone", class: "drone", might })),
    };
    expect(changeText(change, DEFAULT_OPTIONS)).toBe(
      "Drop Sniper; lower 2 × Troll from Might 28 to 20; add 3 Drones of Might 5 or 6",
    );
  });
});
