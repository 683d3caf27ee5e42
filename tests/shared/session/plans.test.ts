// What is chosen for the next game, on either New game screen and under Play the computer.
import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { QUICK_SETUP } from "../../../src/might/content/setup";
import "../storage/storage";

const SEATS = { A: null, B: "novice" } as const;
const MINE = { ...QUICK_SETUP.warbands.A, name: "Mine" };
const EDITED = { name: "Renamed", fighters: MINE.fighters.slice(1) };

beforeEach(() => void vi.stubGlobal("sessionStorage", localStorage));

/** A page that has just loaded. */
async function load() {
  vi.resetModules();
  const shelves = await import("../../../src/shared/storage/shelves");
  await shelves.settled();
  const solo = await import("../../../src/shared/session/solo-game");
  const { mightOffer } = await import("../../../src/might/ui/home/solo");
  const { gridOffer } = await import("../../../src/grid/ui/home/solo");
  const might = await import("../../../src/might/store/planned-game");
  const grid = await import("../../../src/grid/store/planned-game");
  return {
    ...shelves,
    ...solo,
    ...(await import("../../../src/shared/library/items")),
    ...(await import("../../../src/shared/library/refs")),
    ...(await import("../../../src/might/files/items")),
    ...(await import("../../../src/grid/files/setup")),
    ...(await import("../../../src/might/store/options-draft")),
    might,
    grid,
    setup: () => might.setupOf(might.usePlannedGame.getState()),
    gridSetup: () => grid.setupOf(grid.useGridPlan.getState()),
    offer: () => (solo.lastSolo()!.game === "grid" ? gridOffer : mightOffer)(solo.lastSolo()!),
  };
}

test("a renamed warband is played as edited, does not meet its old self, and is not played once deleted", async () => {
  const page = await load();
  const id = page.saveItem(page.WARBAND_FORMAT, MINE);
  page.might.planGame({ warband: page.refTo(MINE, id) });
  page.saveItem(page.WARBAND_FORMAT, EDITED, id);
  expect(page.setup()?.warbands.A).toEqual(EDITED);
  page.might.planGame({ warband: page.refTo(EDITED, id) });
  expect(page.setup()?.warbands).toEqual({ A: EDITED, B: QUICK_SETUP.warbands.B });
  page.discard(id);
  expect(page.setup()).toBeNull();
  await page.settled();
});

test("a reload keeps a saved map by reference, and a force from a link by value", async () => {
  const page = await load();
  const force = { ...GRID_SETUP.forces.B, name: "From a link" };
  const id = page.saveItem(page.MAP_FORMAT, GRID_SETUP.map);
  page.grid.planGridGame({ force: page.refTo(force), map: page.refTo(GRID_SETUP.map, id) });
  page.grid.useGridPlan.setState({ options: { ...GRID_SETUP.options, target: NaN } });
  page.saveItem(page.MAP_FORMAT, { ...GRID_SETUP.map, walls: [] }, id);
  await page.settled();
  expect((await load()).gridSetup()).toMatchObject({
    forces: { A: force },
    map: { walls: [] },
    options: { target: NaN },
  });
});

test("the first release's solo game is offered, and from then on follows the library", async () => {
  const page = await load();
  const id = page.saveItem(page.WARBAND_FORMAT, MINE);
  const setup = {
    ...QUICK_SETUP,
    options: { ...QUICK_SETUP.options, traits: true },
    warbands: { A: { ...MINE, trait: "swift" }, B: { ...EDITED, name: "Mine", trait: "swift" } },
  };
  localStorage.setItem(
    "might-and-fate/solo-game",
    JSON.stringify({ version: 1, game: "might", setup, seats: SEATS }),
  );
  expect(page.offer()).toMatchObject({
    names: { A: "Mine", B: "Mine (not the one in your library)" },
    obstacle: null,
  });
  page.offer()?.plan();
  expect(page.setup()).toEqual(setup);

  page.saveItem(page.WARBAND_FORMAT, EDITED, id);
  expect(page.offer()).toMatchObject({ names: { A: "Renamed" }, obstacle: null });
  page.saveItem(page.WARBAND_FORMAT, { ...EDITED, fighters: [] }, id);
  expect(page.offer()?.obstacle).toMatch(/Can’t be played/);
  page.discard(id);
  expect(page.offer()).toMatchObject({
    names: { A: "Mine (missing)" },
    obstacle: "Choose what to play instead",
  });
  await page.settled();
});

test("the first release's solo grid game is offered", async () => {
  const page = await load();
  const last = { version: 1, game: "grid", setup: GRID_SETUP, seats: SEATS };
  localStorage.setItem("might-and-fate/solo-game", JSON.stringify(last));
  expect(page.offer()).toMatchObject({ names: { A: GRID_SETUP.forces.A.name }, obstacle: null });
});

test("the stored sample of every choice opens", async () => {
  const sample = JSON.parse(readFileSync(new URL("../../saves/choices-1.json", import.meta.url), "utf8"));
  for (const [key, value] of Object.entries(sample)) localStorage.setItem(key, JSON.stringify(value));
  const page = await load();
  expect(page.setup()).toMatchObject({ options: { range: 1.5 }, battlefield: { name: "Frozen Fords" } });
  expect(page.gridSetup()?.map.name).toBe("Salt Flats");
  expect(page.offer()).toMatchObject({ seats: SEATS, obstacle: null });
});

test.each(["{", '{"version":1,"state":{"options":3}}', '{"version":9}'])(
  "stored choices of %s give way to the usual ones",
  async (text) => {
    localStorage.setItem("might-and-fate/planned-game", text);
    expect((await load()).setup()).toEqual(QUICK_SETUP);
  },
);

test("choices work where storage is forbidden", async () => {
  const forbid = () => {
    throw new DOMException("Blocked", "SecurityError");
  };
  vi.stubGlobal("sessionStorage", { getItem: forbid, setItem: forbid, removeItem: forbid });
  const page = await load();
  page.might.planGame({ warband: page.refTo(MINE) });
  expect(page.setup()?.warbands.A).toEqual(MINE);
});

test("house rules read a comma, and say when a number has two meanings", async () => {
  const { draftOf, optionsOf, doubtsIn } = await load();
  const usual = draftOf(QUICK_SETUP.options);
  expect(optionsOf({ ...usual, range: "1,5", points: "1.000" })).toMatchObject({ range: 1.5, points: 1000 });
  expect(optionsOf({ ...usual, range: "1,500" }).range).toBeNaN();
  expect(doubtsIn({ ...usual, range: "1,500" })).toEqual(["1,500 could mean 1.5 or 1500."]);
  expect(optionsOf(draftOf({ ...QUICK_SETUP.options, range: 1.125 })).range).toBe(1.125);
});

test("a plan follows edits to its set of rules, under the match's own settings, and outlives the set", async () => {
  let page = await load();
  const rules = { name: "Club", options: { ...QUICK_SETUP.options, killVp: 3 } };
  const id = page.saveItem(page.HOUSE_RULES_FORMAT, rules);
  page.might.planGame({ rules: page.refTo(rules, id) });
  page.might.usePlannedGame.setState(({ options }) => ({ options: { ...options, startingFateB: "9" } }));
  const edited = { ...rules, options: { ...rules.options, killVp: 4, points: 120 } };
  page.saveItem(page.HOUSE_RULES_FORMAT, edited, id);
  page.might.planGame({ rules: page.refTo(edited, id) });
  await page.settled();
  page = await load();
  expect(page.setup()?.options).toEqual({ ...edited.options, startingFateB: 9 });
  page.discard(id);
  expect(page.setup()?.options).toEqual({ ...edited.options, startingFateB: 9 });
  page.might.planGame({ rules: { from: "ready", id: "author" } });
  expect(page.setup()?.options).toEqual(QUICK_SETUP.options);
  await page.settled();
});
