import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { observeCase, type Case } from "./observe";

const folder = new URL("./", import.meta.url);

describe.each(readdirSync(folder).filter((file) => file.endsWith(".json")))("%s", (file) => {
  const cases = JSON.parse(readFileSync(new URL(file, folder), "utf8")) as Case[];

  test.each(cases.map((each) => [each.name, each] as const))("%s", (_name, given) => {
    const observations = observeCase(given);
    expect(observations).toHaveLength(given.steps.length);
    given.steps.forEach((step: { expect?: object }, index) => {
      for (const [path, want] of Object.entries<unknown>({ refused: false, ...step.expect })) {
        const wanted = typeof want === "number" ? expect.closeTo(want, 9) : want;
        expect(observations?.[index], `step ${index + 1}`).toHaveProperty(path, wanted);
      }
    });
  });
});

test("a case of an unknown game is answered with null", () => {
  expect(observeCase({ name: "", game: "chess", steps: [{}] })).toBeNull();
});
