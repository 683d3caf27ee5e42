// The samples were exported by the first version, from the JSON samples beside them. Never regenerate one.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readItem, writeItem } from "../../src/base/files/items";
import { flawIn } from "../../src/base/files/schema";
import { readForce } from "../../src/grid/files/lists/read";
import { FORCE_FORMAT } from "../../src/grid/files/setup";
import { EXPERIMENT_FORMAT } from "../../src/lab/files/experiment";
import { fightersCsv, gamesCsv } from "../../src/lab/run/csv";
import { emptyTally } from "../../src/lab/run/tally";
import { optionsFor } from "../../src/might/files/carried-rules";
import { WARBAND_FORMAT } from "../../src/might/files/items";
import { warbandCode } from "../../src/might/files/lists/link";
import { readWarband } from "../../src/might/files/lists/read";
import { warbandCsv, warbandText } from "../../src/might/files/lists/write";
import { pointsOf } from "../../src/might/rules/warband";
import { readCreatures } from "../../src/pools/files/read";
import { CREATURE_FORMAT } from "../../src/pools/files/schema";
import { allowed } from "../might/rules/position";

const sample = (name: string) => readFileSync(new URL(name, import.meta.url));

test.each(["warband-1.csv", "warband-1.txt", "warband-link-1.txt"])(
  "%s holds the warband, without its photos",
  async (name) => {
    const warband = allowed(readItem(WARBAND_FORMAT, sample("warband-1.json")));
    expect(allowed(await readWarband(sample(name))).warband).toEqual({
      ...warband,
      fighters: warband.fighters.map((fighter) => ({ ...fighter, photo: undefined })),
    });
  },
);

test("a warband's file and link carry its rules, and its CSV and text are read by them", async () => {
  const warband = allowed(readItem(WARBAND_FORMAT, sample("warband-rules-1.json")));
  expect(warband).toMatchObject({ rulesId: "club-night", rules: { options: { surcharge: 1 } } });
  expect(pointsOf(warband, warband.rules!.options)).toBe(43);
  const shared = { ...warband, rulesId: undefined };
  expect(allowed(await readWarband(sample("warband-rules-link-1.txt"))).warband).toEqual(shared);
  for (const name of ["warband-rules-1.csv", "warband-rules-1.txt"])
    expect(allowed(await readWarband(sample(name), name, warband.rules)).warband).toEqual(shared);
});

test("a warband without rules is written as the first version wrote it", () => {
  const warband = allowed(readItem(WARBAND_FORMAT, sample("warband-1.json")));
  expect(writeItem(WARBAND_FORMAT, warband)).toBe(String(sample("warband-1.json")));
  expect(warbandCsv(warband)).toBe(String(sample("warband-1.csv")));
  expect(warbandText(warband)).toBe(String(sample("warband-1.txt")));
  expect(String(sample("warband-link-1.txt")).trim().split("/").at(-1)).toBe(warbandCode(warband));
});

test("carried rules gain later options, in a warband's file and inside a game's set-up", () => {
  const file = JSON.parse(String(sample("warband-rules-1.json")));
  delete file.rules.options.deployDepth;
  expect(allowed(readItem(WARBAND_FORMAT, JSON.stringify(file))).rules?.options.deployDepth).toBe(6);
  expect(flawIn(WARBAND_FORMAT.schema, file)).toBeNull();
  expect(optionsFor(file).deployDepth).toBe(6);
});

test.each(["force-1.csv", "force-1.txt", "force-link-1.txt"])("%s holds the force", async (name) => {
  expect(allowed(await readForce(sample(name))).force).toEqual(
    allowed(readItem(FORCE_FORMAT, sample("force-1.json"))),
  );
});

test("creatures-1.csv holds the creature", async () => {
  expect(allowed(await readCreatures(sample("creatures-1.csv"))).creatures).toEqual([
    allowed(readItem(CREATURE_FORMAT, sample("creature-1.json"))),
  ]);
});

test("the lab's tables keep their columns", () => {
  const headings = (csv: string | Buffer) => String(csv).split(/\r?\n/)[0];
  const whatIf = allowed(readItem(EXPERIMENT_FORMAT, sample("experiment-1.json")));
  for (const [csv, name] of [
    [gamesCsv, "lab-games-1.csv"],
    [fightersCsv, "lab-fighters-1.csv"],
  ] as const) {
    const released = headings(sample(name))!;
    expect(headings(csv(emptyTally({ ...whatIf, kind: "match-up" })))).toBe(released);
    expect(headings(csv(emptyTally(whatIf)))).toBe(`${released},Half,Change`);
  }
});
