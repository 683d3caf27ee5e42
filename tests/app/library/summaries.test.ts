import { expect, test, vi } from "vitest";
import { stateOf, type Match } from "../../../src/base/match/match";
import { plain } from "../../../src/base/words/phrase";
import { QUICK_SETUP } from "../../../src/might/content/setup";
import type { Might } from "../../../src/might/rules/game";
import { defaultOptions } from "../../../src/might/rules/options";
import { after, deployed, playedOn } from "../../might/files/played";
import { fillStorage } from "../../shared/storage/storage";
import { lister } from "./list-games";

/** Loads the store afresh, as a new tab or a reload does. Storage is shared. */
async function newTab() {
  vi.resetModules();
  const tab = {
    ...(await import("../../../src/shared/library/games")),
    ...(await import("../../../src/shared/storage/database")),
    ...(await import("../../../src/shared/storage/game-writer")),
    ...(await import("../../../src/shared/storage/names")),
    ...(await import("../../../src/shared/storage/status")),
    ...(await import("../../../src/app/library/games")),
    ...(await import("../../../src/app/library/game-list")),
    ...(await import("../../../src/app/library/listing")),
    listGames: await lister(),
  };
  const until = (done: () => unknown) => vi.waitUntil(done, { interval: 1, timeout: 60_000 });
  async function save(...matches: Match<Might>[]) {
    for (const { record } of matches) tab.saveGame(record);
    await until(() => tab.unsavedGames().length === 0);
  }
  return { ...tab, save, until };
}

/** One in which a game has been opened, as it has at any table. */
async function playingTab() {
  const tab = await newTab();
  await tab.loadSummariser(start.record);
  return tab;
}

const start = deployed();
const conceded = after(start, { kind: "concede", side: "A" });
const withId = (match: Match<Might>, id: string) => ({ ...match, record: { ...match.record, id } });
const many = Array.from({ length: 30 }, (_, number) => withId(conceded, `game-${number}`));

function countGamesRead() {
  const reading = vi.spyOn(IDBObjectStore.prototype, "getAll");
  return () => reading.mock.contexts.filter((store) => (store as IDBObjectStore).name === "entries").length;
}

function loseConnection() {
  return vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementation(() => {
    throw new DOMException("Lost", "UnknownError");
  });
}

test("each save writes the summary, so that listing reads no game", async () => {
  const tab = await playingTab();
  for (const [match, stage] of [
    [start, "unfinished"],
    [conceded, "finished"],
  ] as const) {
    await tab.save(match);
    const [next, read] = [await newTab(), countGamesRead()];
    expect(await next.listGames()).toMatchObject([
      { summary: { stage, title: "Dragon Temple against Invaders" } },
    ]);
    expect(read()).toBe(0);
    vi.restoreAllMocks();
  }
});

test("a save that can't be summarised leaves no stale summary", async () => {
  await (await playingTab()).save(start);
  await (await newTab()).save(conceded);
  expect(await (await newTab()).listGames()).toMatchObject([{ summary: { stage: "finished" } }]);
});

test("a tab that is behind leaves the summary of the one that played on", async () => {
  await (await playingTab()).save(conceded);
  await (await playingTab()).save(start);
  expect(await (await newTab()).listGames()).toMatchObject([{ summary: { stage: "finished" } }]);
});

test("a summary is the same whichever secret missions were dealt", async () => {
  const setup = { ...QUICK_SETUP, options: defaultOptions("competitive") };
  const games = [1, 2, 3, 4, 5, 6].map((seed) => deployed(`game-${seed}`, seed, setup));
  expect(new Set(games.map((game) => JSON.stringify(stateOf(game).missions))).size).toBeGreaterThan(1);
  const tab = await playingTab();
  await tab.save(...games);
  const summaries = await (await tab.database()).getAll("summaries");
  expect(summaries).toEqual(games.map(() => summaries[0]));
  expect(plain((summaries[0] as { standing: string[] }).standing)).toContain("secret VP not counted");
});

test("games without summaries are listed a batch at a time, read once, and left when the screen is", async () => {
  await (await newTab()).save(...many);
  const [tab, read, leaving] = [await newTab(), countGamesRead(), new AbortController()];
  await tab.followIndex(({ games, waiting }) => {
    expect([games.length, waiting]).toEqual([24, 6]);
    leaving.abort();
  }, leaving.signal);
  expect(read()).toBe(24);
  for (const page of [tab, await newTab()]) expect(await page.listGames()).toHaveLength(30);
  expect(read()).toBe(30);
});

test("games are listed even if storage has no room for their summaries", async () => {
  await (await newTab()).save(...many);
  fillStorage();
  expect(await (await newTab()).listGames()).toHaveLength(30);
});

test("a damaged summary is made again, and opening a game corrects what its summary says of it", async () => {
  const tab = await playingTab();
  await tab.save(start);
  const [database, sound] = [await tab.database(), await tab.listGames()];
  await database.put("summaries", { stage: "unfinished", score: 7 }, "game");
  expect(await tab.listGames()).toEqual(sound);
  const head = (await database.get("heads", "game")) as object;
  await database.put("heads", { ...head, dice: null }, "game");
  await tab.openGame("game");
  expect(await tab.listGames()).toMatchObject([{ summary: { stage: "refused" } }]);
  await database.put("heads", head, "game");
  await tab.openGame("game");
  expect(await tab.listGames()).toEqual(sound);
});

test("a failed read is reported, and a game that can't be read is not deleted", async () => {
  const tab = await playingTab();
  await tab.save(start);
  const before = await tab.listGames();
  const lost = loseConnection();
  await tab.listGames();
  expect(tab.useStorageStatus.getState().unread.get("games")).toBe("lost");
  await tab.deleteGame(before[0]!, "A game");
  expect(tab.useStorageStatus.getState()).toMatchObject({ deleted: [], shelfFailure: "lost" });
  lost.mockRestore();
  expect(await tab.listGames()).toEqual(before);
  expect(tab.useStorageStatus.getState().unread.has("games")).toBe(false);
});

test("an import never writes over a game that could not be read", async () => {
  await (await newTab()).save(start);
  const tab = await newTab();
  const lost = loseConnection();
  const { id } = await tab.addRecord(conceded.record, 1);
  expect(tab.unsavedGame(id)).not.toBeNull();
  lost.mockRestore();
  await tab.save(withId(conceded, id));
  const next = await newTab();
  expect(await next.openGame("game")).toEqual({ ok: true, value: start });
  expect(await next.openGame(id)).toEqual({ ok: true, value: withId(conceded, id) });
});

test("branches, rematches and imported copies each get a name of their own", async () => {
  const tab = await newTab();
  const { playOn } = await import("../../../src/shared/replay/play-on");
  const { might } = await import("../../../src/might/rules/game");
  const whole = playedOn(start, 1, 5);
  await tab.save(whole);
  const names: unknown[] = [];
  const note = async (id: string) => names.push(await tab.until(() => tab.knownName(id)));
  for (const commands of [3, 4]) {
    const id = playOn({ game: might }, whole, commands);
    await note(id.ok ? id.value : "refused");
  }
  for (const id of ["second", "third"]) {
    tab.saveGame({ ...start.record, id });
    await note(tab.nameAfter(whole, id, "rematch"));
  }
  await note((await tab.addRecord(conceded.record, 1)).id);
  expect(names).toEqual(
    ["played on", "played on 2", "rematch", "rematch 2", "copy"].map(
      (tag) => `Dragon Temple against Invaders (${tag})`,
    ),
  );
});
