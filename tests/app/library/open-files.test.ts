import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import "../../shared/storage/storage";

const FORCE_SHEET = "Name,Speed,Range,Attack,Defence,Life\nOtter,2,1,3,2,5";
const STAT_BLOCK =
  "Wolf\nAttributes: Strength d6\nSkills: Fighting d6\nPace: 8; Parry: 5; Toughness: 4\nBite: Str+d4";

async function opened(contents: string | Uint8Array<ArrayBuffer>, likely?: string) {
  const { openFiles } = await import("../../../src/app/library/open-files");
  const { lists, reports } = await openFiles([new File([contents], "list")], likely);
  const report = reports[0]?.report;
  return lists[0]?.kind ?? (report?.ok === false ? report.refusal.message : "taken in");
}

test.each([
  ["warband", "Name;Class;Might\nOrc;Warrior;9"],
  ["warband", "3 Orcs (Warrior M9)\nTroll (Monster)"],
  ["warband", new Uint8Array(Buffer.from("Name,Class,Might\r\nFée,Sniper,9", "latin1"))],
  ["force", FORCE_SHEET],
  ["force", "3 Otters: speed 2, range 1, attack 3, defence 2, life 5"],
  ["force", "2x Soldier 2/5/2/1/3"],
  ["creature", readFileSync(new URL("../../pools/files/creatures.csv", import.meta.url), "utf8")],
  ["creature", STAT_BLOCK],
])("a %s goes to its own reader whichever shelf is open (%#)", async (kind, contents) => {
  for (const likely of [undefined, "battlefield", "warband", "force", "creature"])
    expect(await opened(contents, likely), likely).toBe(kind);
});

test("a text with no list in it is previewed only on a shelf that reads lists", async () => {
  expect(await opened("Buy dice", "force")).toBe("force");
  expect(await opened("Buy dice")).toMatch(/no list was found/);
});

test("a list with no whole entry stays on the open shelf, to be mended", async () => {
  for (const likely of ["warband", "force"])
    expect(await opened("3 Orcs (Warriors)\n2 Trolls 5 6", likely)).toBe(likely);
});

test("a file that no reader can open is refused with the cause", async () => {
  expect(await opened("%PDF-1.7", "warband")).toMatch(/This is a PDF/);
  expect(await opened("", "warband")).toMatch(/empty/);
});
