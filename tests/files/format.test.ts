import { expect, test } from "vitest";
import { stamped, unstamped, type Format } from "../../src/files/format";

const format: Format = {
  name: "tally",
  noun: "tally",
  migrations: [({ n }) => ({ marks: [n] }), ({ marks }) => ({ count: (marks as unknown[]).length })],
};

test("a file goes through every migration after its own version", () => {
  const current = { ok: true, value: { count: 1 } };
  expect(unstamped(format, { format: "tally", version: 1, n: 5 })).toEqual(current);
  expect(unstamped(format, { format: "tally", version: 2, marks: [5] })).toEqual(current);
  expect(unstamped(format, stamped(format, { count: 1 }))).toEqual(current);
});

test("a file that breaks a migration is damaged", () => {
  expect(unstamped(format, { format: "tally", version: 2 })).toMatchObject({ refusal: { code: "damaged" } });
});
