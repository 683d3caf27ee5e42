import { expect, test } from "vitest";
import { matchUpFor } from "../../../src/cli/sim-match-up";
import { CLUB_RULES, versionFor } from "../../../src/might/content/club";
import { DRAGON_TEMPLE, INVADERS, WARBANDS } from "../../../src/might/content/warbands";
import { DEFAULT_OPTIONS } from "../../../src/might/rules/options";
import { pointsOf, warbandProblems, type Warband } from "../../../src/might/rules/warband";

const CLUB = CLUB_RULES.options;

test.each(WARBANDS)("$id has a legal Club version in which only Might differs", ({ warband }) => {
  const version = versionFor(warband, CLUB);
  const apartFromMight = ({ fighters }: Warband) => fighters.map((each) => ({ ...each, might: 0 }));
  expect(warbandProblems(version, CLUB)).toEqual([]);
  expect(pointsOf(version, CLUB)).toBe(100);
  expect(apartFromMight(version)).toEqual(apartFromMight(warband));
  expect(version.rules).toBe(CLUB_RULES);
});

test("the Club version is for any rules with Club's costs, and for no other warband", () => {
  const edited = { ...DRAGON_TEMPLE, fighters: DRAGON_TEMPLE.fighters.slice(1) };
  expect(versionFor(DRAGON_TEMPLE, { ...CLUB, startingFateA: 9 })).toEqual(versionFor(DRAGON_TEMPLE, CLUB));
  expect(versionFor(DRAGON_TEMPLE, DEFAULT_OPTIONS)).toBe(DRAGON_TEMPLE);
  expect(versionFor(DRAGON_TEMPLE, { ...CLUB, surcharge: CLUB.surcharge + 1 })).toBe(DRAGON_TEMPLE);
  expect(versionFor(edited, CLUB)).toBe(edited);
});

test("on the command line a ready warband's name means its Club version", async () => {
  const flags = { game: "might", a: "dragon-temple", bots: ["veteran", "veteran"], rules: "club" } as const;
  const { armies } = await matchUpFor(flags);
  expect(armies).toEqual([versionFor(DRAGON_TEMPLE, CLUB), versionFor(INVADERS, CLUB)]);
});
