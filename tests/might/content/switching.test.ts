import { expect, test } from "vitest";
import { CLUB_RULES, versionFor } from "../../../src/might/content/club";
import { switched } from "../../../src/might/content/switching";
import { INVADERS } from "../../../src/might/content/warbands";
import { DEFAULT_OPTIONS } from "../../../src/might/rules/options";

const CLUB = CLUB_RULES.options;

test("a renamed copy of a ready warband takes its Club Might, and gives it back", () => {
  const copy = { ...INVADERS, name: "Invaders (copy)" };
  const forClub = switched(copy, DEFAULT_OPTIONS, CLUB);
  expect(forClub).toEqual({ ...copy, fighters: versionFor(INVADERS, CLUB).fighters });
  expect(switched(forClub, CLUB, DEFAULT_OPTIONS)).toEqual(copy);
});

test("an edited copy keeps its Might", () => {
  const edited = { ...INVADERS, fighters: INVADERS.fighters.slice(1) };
  expect(switched(edited, DEFAULT_OPTIONS, CLUB)).toBe(edited);
});
