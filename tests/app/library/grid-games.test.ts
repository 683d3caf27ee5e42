import { afterEach, expect, test, vi } from "vitest";
import { writeRecord } from "../../../src/base/files/record";
import { stateOf, type Match } from "../../../src/base/match/match";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { FORCE_FORMAT, MAP_FORMAT } from "../../../src/grid/files/setup";
import type { Grid } from "../../../src/grid/rules/game";
import { gridGame } from "../../grid/files/played";
import { allowed } from "../../grid/rules/players";
import { deployed } from "../../might/files/played";
import { fillStorage, wipeStorage } from "../../shared/storage/storage";

const SCHEMAS = "../../../src/grid/files/game";
afterEach(() => vi.doUnmock(SCHEMAS));

async function newTab() {
  vi.resetModules();
  const games = {
    ...(await import("../../../src/shared/library/games")),
    ...(await import("../../../src/app/library/games")),
  };
  const { unsavedGames } = await import("../../../src/shared/storage/game-writer");
  return {
    ...games,
    ...(await import("../../../src/shared/library/items")),
    ...(await import("../../../src/app/library/backup")),
    ...(await import("../../../src/app/library/import")),
    ...(await import("../../../src/grid/store/new-game")),
    saved: () => vi.waitUntil(() => unsavedGames().length === 0, { interval: 1, timeout: 60_000 }),
    async open(id: string) {
      const match = await games.openGame(id);
      if (!match.ok) throw new Error(match.refusal.message);
      return match.value as Match<Grid>;
    },
  };
}

const match = gridGame(1, ({ moments }) => moments.length > 30);

test("an imported grid game is there after a reload", async () => {
  const file = new File([writeRecord(match.record)], "game.json");
  expect(await (await newTab()).importGame(file)).toEqual({ ok: true, value: "squares" });
  expect(await (await newTab()).open("squares")).toEqual(match);
});

test("a grid game that storage refused is recovered by the next page", async () => {
  const tab = await newTab();
  const { useStorageStatus } = await import("../../../src/shared/storage/status");
  const full = fillStorage();
  tab.saveGame(match.record);
  await vi.waitUntil(() => useStorageStatus.getState().failures.size > 0, { interval: 1, timeout: 60_000 });
  full.mockRestore();
  expect(await (await newTab()).open("squares")).toEqual(match);
});

test("one backup restores both games, a force and a map", async () => {
  const tab = await newTab();
  for (const { record } of [match, deployed()]) tab.saveGame(record);
  tab.saveItem(FORCE_FORMAT, GRID_SETUP.forces.A);
  tab.saveItem(MAP_FORMAT, GRID_SETUP.map);
  await tab.saved();
  const backup = new File([...(await tab.packBackup()).files], "backup.json");
  wipeStorage();
  const next = await newTab();
  const { A, B } = GRID_SETUP.forces;
  expect(await next.importFile(backup)).toMatchObject({
    value: {
      outcomes: expect.arrayContaining([
        { arrival: "added", noun: "game", name: `${A.name} against ${B.name}` },
        { arrival: "added", noun: "game", name: "Dragon Temple against Invaders" },
      ]),
    },
  });
  expect(await next.open("squares")).toEqual(match);
  expect([...next.shelfOf(FORCE_FORMAT), ...next.shelfOf(MAP_FORMAT)]).toMatchObject([
    { value: A },
    { value: GRID_SETUP.map },
  ]);
});

test("if the grid game's script won't load, its saves say so and are kept, and the others open", async () => {
  const tab = await newTab();
  for (const { record } of [match, deployed()]) tab.saveGame(record);
  await tab.saved();
  vi.doMock(SCHEMAS, () => Promise.reject(new Error("The server has stopped")));
  const next = await newTab();
  expect(await next.openGame("squares")).toMatchObject({ refusal: { code: "not-loaded" } });
  expect(await next.openGame("game")).toMatchObject({ ok: true });
  expect(await next.savedFile("squares")).toMatchObject(match.record);
});

test("a rematch is deployed for the players only if the first game was", async () => {
  const tab = await newTab();
  const again = async (id: string) =>
    tab.open(tab.playGridAgain((await tab.open(id)).record, { swap: true }));
  const quick = await again(tab.beginQuickGridGame());
  expect(stateOf(quick)).toMatchObject({ round: 1, step: { kind: "roll-off-due" } });
  expect(quick.record.setup.forces).toEqual({ A: GRID_SETUP.forces.B, B: GRID_SETUP.forces.A });
  const byHand = await again(allowed(tab.beginGridGame(GRID_SETUP)));
  expect(stateOf(byHand).step).toEqual({ kind: "deploy", side: "A" });
  await tab.saved();
});

test("players change sides when a force would not fit the other side's rows", async () => {
  const tab = await newTab();
  const { A, B } = GRID_SETUP.forces;
  const walls = Array.from({ length: 16 }, (_, index) => ({ x: index % 8, y: Math.floor(index / 8) }));
  const setup = {
    ...GRID_SETUP,
    map: { ...GRID_SETUP.map, walls, cover: [] },
    players: { A: "South", B: "North" },
    forces: { A, B: { ...B, figures: B.figures.slice(0, 2) } },
  };
  const { record } = await tab.open(tab.beginQuickGridGame(setup));
  const rematch = await tab.open(tab.playGridAgain(record, { swap: true }));
  expect(rematch.record.setup).toEqual({ ...setup, players: { A: "North", B: "South" } });
  await tab.saved();
});
