import { expect, test } from "vitest";
import { forceCode, readForceCode } from "../../../src/grid/files/lists/link";
import { readForce } from "../../../src/grid/files/lists/read";
import type { Force } from "../../../src/grid/rules/force";
import { readWarbandCode, warbandCode } from "../../../src/might/files/lists/link";
import { readWarband } from "../../../src/might/files/lists/read";
import type { Warband } from "../../../src/might/rules/warband";

const ent = { name: 'Ent ]"\\', speed: 1, range: 2, attack: 4, defence: 3, life: 9 };
/** Three lengths, since base64 ends in three ways. */
const NAMES = ["Zoë", "Zoës", "Zoë's"];
const force = (name: string): Force => ({ name, figures: [ent] });
const warband = (name: string): Warband => ({
  name,
  fighters: [{ name: "[Pell", class: "warrior", might: 8 }],
});
const forceLink = (name = "Elms") => `https://club.example/#/shared-force/${forceCode(force(name))}`;
const warbandLink = (name = "Fens") => `https://club.example/#/shared/${warbandCode(warband(name))}`;
const wrapped = (link: string, width: number, between: string) =>
  link.match(new RegExp(`.{1,${width}}`, "g"))!.join(between);

test.each<[string, (link: string) => string]>([
  ["words", (link) => `my list: ${link} have fun`],
  ["a message", (link) => `Hi all,\n\n3 games won with this\n${link}\nCheers\nSam`],
  ["a full stop", (link) => `${link}.`],
  ["angle brackets", (link) => `<${link}>`],
  ["Markdown", (link) => `[${link}](${link})`],
  ["italics", (link) => `_${link}_`],
  ["a forum's tags", (link) => `[url=${link}]my list[/url]`],
  ["line breaks", (link) => `${wrapped(link, 30, "\r\n")}\r\nthanks`],
  ["a quoted reply", (link) => `> ${wrapped(link, 13, "\n> ")}`],
  ["no scheme", (link) => link.replace("https://", "")],
  ["a tracker", (link) => `${link}?utm_source=chat`],
])("a link is read with %s", async (_, posted) => {
  for (const name of NAMES) {
    expect(await readForce(posted(forceLink(name)))).toMatchObject({ value: { force: force(name) } });
    expect(await readWarband(posted(warbandLink(name)))).toMatchObject({ value: { warband: warband(name) } });
  }
});

test.each([".", ">", ").", "%3E", " thanks", "_"])("the address bar's code may end in %j", (end) => {
  const posted = (code: string) => wrapped(code, 20, "%20") + end;
  expect(readForceCode(posted(forceCode(force("Elms"))))).toEqual({ ok: true, value: force("Elms") });
  expect(readWarbandCode(posted(warbandCode(warband("Fens"))))).toEqual({ ok: true, value: warband("Fens") });
});

test("each game takes its own link from a message with both", async () => {
  const text = `${warbandLink()} and ${forceLink()}`;
  expect(await readForce(text)).toMatchObject({ value: { force: force("Elms") } });
  expect(await readWarband(text)).toMatchObject({ value: { warband: warband("Fens") } });
});

test("a list comes before a link in its signature, with a note", async () => {
  const read = await readForce(`Orc 1/2/3/4/5\n\nMy other force: ${forceLink()}`);
  expect(read.ok && read.value.force.figures.map(({ name }) => name)).toEqual(["Orc"]);
  expect(JSON.stringify(read)).toContain("not the link beside it");
});

test.each([
  [readForce, `see <${warbandLink()}>`, "the other game: it holds a Might & Fate warband"],
  [readWarband, `see ${forceLink()}.`, "the other game: it holds a grid force"],
  [readForce, `${forceLink().slice(0, -6)} and so on`, "cut short"],
  [readForce, `${forceLink("Elms")} or ${forceLink("Oaks")}`, "several links"],
])("refusal %# names its cause", async (read, text, cause) => {
  const result = await read(text);
  expect(!result.ok && result.refusal.problems[0]?.message).toContain(cause);
});
