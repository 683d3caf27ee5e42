import { expect, test } from "vitest";
import { blankWarband } from "../../../src/might/content/random-warband";
import { builtFor, optionsFor } from "../../../src/might/files/carried-rules";
import { DEFAULT_OPTIONS } from "../../../src/might/rules/options";
import { newerRules, ruleSets, sourceOf } from "../../../src/might/ui/warbands/rule-sets";

const rules = (name: string, surcharge: number) => ({ name, options: { ...DEFAULT_OPTIONS, surcharge } });
const library = (id: string, name: string, surcharge: number) =>
  ruleSets([{ id, savedAt: 0, value: rules(name, surcharge) }]);
const warband = builtFor(blankWarband(), rules("Club", 1), "club");

test("an edited set is found by its id though renamed, or else by its name", () => {
  expect(newerRules(warband, library("club", "Club", 1))).toBeUndefined();
  expect(newerRules(warband, library("club", "League", 2))?.id).toBe("club");
  expect(newerRules(warband, library("restored", "Club", 2))?.id).toBe("restored");
});

test("once its set is deleted, a warband goes by its own copy", () => {
  expect(sourceOf(warband, library("other", "League", 2))).toBeUndefined();
  expect(optionsFor(warband).surcharge).toBe(1);
});
