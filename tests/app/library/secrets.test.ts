import { beforeEach, expect, test, vi } from "vitest";
import { QUICK_SETUP } from "../../../src/might/content/setup";
import { stateOf, type Match } from "../../../src/base/match/match";
import { might, type Might } from "../../../src/might/rules/game";
import { defaultOptions, type Options } from "../../../src/might/rules/options";
import { after, deployed } from "../../might/files/played";
import "../../shared/storage/storage";

const download = vi.hoisted(() => vi.fn());
vi.mock("../../../src/shared/storage/download", async (original) => ({ ...(await original()), download }));
beforeEach(() => void download.mockClear());

const gameWith = (missions: Options["missions"]) =>
  deployed("game", 1, { ...QUICK_SETUP, options: defaultOptions(missions) });
const secret = gameWith("competitive");

async function tabWith(match: Match<Might>) {
  const { record } = match;
  vi.resetModules();
  const games = {
    ...(await import("../../../src/shared/library/games")),
    ...(await import("../../../src/app/library/games")),
  };
  const { downloadBackup } = await import("../../../src/app/library/backup");
  const { useExportWarning } = await import("../../../src/shared/library/export-warning");
  const { unsavedGames } = await import("../../../src/shared/storage/game-writer");
  games.saveGame(record);
  await vi.waitUntil(() => unsavedGames().length === 0, { interval: 1, timeout: 60_000 });
  return {
    table: () => games.downloadGame(record, might.hasSecrets(stateOf(match))),
    library: () => games.downloadSaved(record.id),
    backup: downloadBackup,
    warning: () => vi.waitUntil(() => useExportWarning.getState().warning, { interval: 1, timeout: 60_000 }),
  };
}

const WAYS = ["table", "library", "backup"] as const;

test.each(WAYS)("a download from the %s waits for the warning about secrets to be accepted", async (way) => {
  const tab = await tabWith(secret);
  for (const goOn of [false, true]) {
    const asked = tab[way]();
    const warning = await tab.warning();
    expect(download).not.toHaveBeenCalled();
    warning.answer(goOn);
    await asked;
  }
  expect(download).toHaveBeenCalledOnce();
});

test.each([
  ["open missions", gameWith("themed")],
  ["secrets that are all out", after(secret, { kind: "concede", side: "A" })],
])("a game with %s downloads without a warning", async (_, match) => {
  const tab = await tabWith(match);
  for (const way of WAYS) await tab[way]();
  expect(download).toHaveBeenCalledTimes(WAYS.length);
});

test("a competitive game that won't open still warns", async () => {
  const tab = await tabWith({ ...secret, record: { ...secret.record, revision: -1 } });
  await tab.library();
  expect((await tab.warning()).file).toBe("game");
  expect(download).not.toHaveBeenCalled();
});
