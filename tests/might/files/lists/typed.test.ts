import { expect, test } from "vitest";
import { DEFAULT_OPTIONS } from "../../../../src/might/rules/options";
import { pointsOf } from "../../../../src/might/rules/warband";
import { reading, sample } from "./reading";

const EXPECTED: Record<string, { fighters: number; points: number; name?: string; names?: string[] }> =
  JSON.parse(sample("typed/expected.json").toString());

test.each(Object.entries(EXPECTED))("%s is read as its author meant", async (file, want) => {
  const { warband } = await reading(sample(`typed/${file}`));
  expect([warband.fighters.length, pointsOf(warband, DEFAULT_OPTIONS)]).toEqual([want.fighters, want.points]);
  expect(warband.fighters.map(({ name }) => name)).toEqual(expect.arrayContaining(want.names ?? []));
  if (want.name) expect(warband.name).toBe(want.name);
});
