// The samples were exported by the first version, from the JSON samples beside them. Never regenerate one.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readItem } from "../../src/base/files/items";
import { readForce } from "../../src/grid/files/lists/read";
import { FORCE_FORMAT } from "../../src/grid/files/setup";
import { EXPERIMENT_FORMAT } from "../../src/lab/files/experiment";
import { fightersCsv, gamesCsv } from "../../src/lab/run/csv";
import { emptyTally } from "../../src/lab/run/tally";
import { WARBAND_FORMAT } from "../../src/might/files/items";
import { readWarband } from "../../src/might/files/lists/read";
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
