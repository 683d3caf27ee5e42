import { expect, test } from "vitest";
import { writeCsv } from "../../../src/base/files/lists/cells";
import { typedName, unquoted } from "../../../src/base/files/lists/typed";
import { quoted } from "../../../src/base/files/problem";
import { harmlessJson, shownName } from "../../../src/base/words/shown-name";
import { sideName } from "../../../src/base/words/sides";
import { figureName } from "../../../src/grid/words/names";
import { fighterName } from "../../../src/might/words/names";

const sides = (A: string, B: string) =>
  ({
    names: { A: { player: "", warband: A }, B: { player: "", warband: B } },
    colours: { A: "green", B: "teal" },
  }) as const;

test.each(["Dragon Temple", "Żółć & <b>", "龍の寺", "🧙‍♂️ Wizards", "W".repeat(40)])(
  "%s is shown as typed",
  (name) => {
    expect(shownName(name)).toBe(name);
  },
);

test("a long name keeps both ends and its number, and no letter is cut in half", () => {
  expect(shownName(`${"W".repeat(500)} (copy 2)`)).toBe(`${"W".repeat(29)}…W (copy 2)`);
  expect(figureName({ name: "🐉".repeat(500), number: 2 })).toBe(`${"🐉".repeat(29)}…${"🐉".repeat(10)} 2`);
});

test("sides that differ only in what is left out are told apart by colour", () => {
  const ends = "W".repeat(50);
  expect(sideName(sides(`${ends}a${ends}`, `${ends}b${ends}`), "B")).toMatch(/W \(teal\)$/);
  expect(sideName(sides("\u202e", "Orcs"), "A")).toBe("Green");
});

test("no name can reorder what stands beside it", () => {
  expect(sideName(sides("Orcs\u202e\u2069", "Elves"), "A")).toBe("Orcs");
  expect(fighterName({ name: "אבג", number: 2, class: "soldier" })).toBe("\u2068אבג\u2069 2");
  expect(shownName(shownName("فرسان"))).toBe("\u2068فرسان\u2069");
  expect(quoted("Orcs\u202e")).toBe("“Orcs”");
  expect(writeCsv([["\u202e=1", "אבג", 12]])).toBe("\ufeff'=1,אבג,12\r\n");
});

test("JSON and typed lists escape an override, and so read back whole", () => {
  const name = "Orcs\u202e\u009b";
  expect(harmlessJson(name)).toBe('"Orcs\\u202e\\u009b"');
  expect(typedName(name, /^$/)).toBe(harmlessJson(name));
  expect(unquoted(typedName(name, /^$/))).toBe(name);
});
