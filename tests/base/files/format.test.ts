import { expect, test } from "vitest";
import { migrate, withHeader, type Format } from "../../../src/base/files/format";

const format: Format = {
  name: "tally",
  noun: "tally",
  migrations: [({ n }) => ({ marks: [n] }), ({ marks }) => ({ count: (marks as unknown[]).length })],
};

test("a file goes through every migration after its own version", () => {
  const current = { ok: true, value: { count: 1 } };
  expect(migrate(format, { format: "tally", version: 1, n: 5 })).toEqual(current);
  expect(migrate(format, { format: "tally", version: 2, marks: [5] })).toEqual(current);
  expect(migrate(format, withHeader(format, { count: 1 }))).toEqual(current);
});

test("a file that breaks a migration is damaged", () => {
  expect(migrate(format, { format: "tally", version: 2 })).toMatchObject({ refusal: { code: "damaged" } });
});
