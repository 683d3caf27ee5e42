// The samples were written by the versions that they are named for. Never regenerate one.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { mightSchemas } from "../../src/files/might/game";
import { readRecord, RECORD_FORMAT } from "../../src/files/record";
import { stateOf } from "../../src/match/match";
import { after } from "../files/played";

const sample = (version: number) =>
  readRecord(mightSchemas, readFileSync(new URL(`game-${version}.json`, import.meta.url)));

test("every version of the format has a sample that opens", () => {
  for (let version = 1; version <= RECORD_FORMAT.migrations.length + 1; version++)
    expect(sample(version)).toMatchObject({ ok: true });
});

test("the version 1 game opens whole at its open attack roll, and plays on with the same dice", () => {
  const opened = sample(1);
  if (!opened.ok) throw new Error(opened.refusal.message);
  const match = opened.value;
  expect(match.record.entries).toHaveLength(98);
  expect(match.moments).toHaveLength(92);
  expect(stateOf(match)).toMatchObject({
    round: 2,
    fate: { A: 5, B: 7 },
    fighters: [16, 24, 2, 5, 10, 5, 6, 6, 6, 25, 25, 10, 10, 5, 5, 5, 0, 2, 5].map((might) => ({ might })),
    step: { kind: "attack-roll", attack: { target: "a3" }, dice: [{ face: 1 }, { face: 2 }, { face: 5 }] },
  });
  expect(after(match, { kind: "reroll", die: 0 }).moments.at(-1)?.entry.faces).toEqual([3]);
});
