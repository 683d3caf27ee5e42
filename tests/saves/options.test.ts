// Each sample loses one option, as it will look to a release that has added that option.
import { type ItemFormat } from "../../src/base/files/items";
import { type AnyItem } from "../../src/base/files/items";
import { EXPERIMENT_FORMAT } from "../../src/lab/files/experiment";
import { HOUSE_RULES_FORMAT } from "../../src/might/files/items";
import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { checkFile } from "../../src/cli/replay";
import type { GameTypes } from "../../src/base/core/game";
import { gridSchemas } from "../../src/grid/files/game";
import { openItem } from "../../src/base/files/items";
import { mightSchemas } from "../../src/might/files/game";
import { openRecord } from "../../src/base/files/record";
import { stateOf } from "../../src/base/match/match";
import type { Played } from "../../src/base/match/record";
import { DEFAULT_OPTIONS as GRID_OPTIONS } from "../../src/grid/rules/options";
import { DEFAULT_OPTIONS as MIGHT_OPTIONS } from "../../src/might/rules/options";
import { gridOffer } from "../../src/grid/ui/home/solo";
import { mightOffer } from "../../src/might/ui/home/solo";
import { allowed } from "../might/rules/position";
import "../shared/storage/storage";

const json = (name: string) => JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8"));
const fileOf = (data: unknown) => new File([JSON.stringify(data)], "file.json");
const backupOf = (file: unknown) =>
  fileOf({ format: "might-and-fate/backup", version: 1, items: [{ id: "old", savedAt: 1, file }] });

function without<T>(option: string, data: T): T {
  return JSON.parse(
    JSON.stringify(data, (key, value) => (key === "options" ? { ...value, [option]: undefined } : value)),
  );
}

async function newTab() {
  vi.resetModules();
  const { importFile } = await import("../../src/app/library/import");
  return {
    ...(await import("../../src/shared/library/games")),
    ...(await import("../../src/app/library/games")),
    ...(await import("../../src/shared/library/items")),
    ...(await import("../../src/shared/storage/game-writer")),
    ...(await import("../../src/shared/storage/records")),
    ...(await import("../../src/shared/storage/shelves")),
    arrivals: async (file: File) => allowed(await importFile(file)).outcomes.map(({ arrival }) => arrival),
  };
}

async function expectItemFilled(format: ItemFormat<AnyItem>, file: object, option: string) {
  const { format: _format, version: _version, ...value } = file as Record<string, unknown>;
  const older = without(option, file);
  expect(allowed(openItem(format, older))).toEqual(value);
  await (await newTab()).change([{ id: "old", kind: format.kind, savedAt: 1, file: older }]);
  const tab = await newTab();
  await tab.settled();
  expect(tab.shelfOf(format).map((item) => item.value)).toEqual([value]);
  for (const again of [fileOf(older), fileOf(file), backupOf(older)])
    expect(await tab.arrivals(again)).toEqual(["present"]);
}

const [might, grid, experiment] = ["game-1.json", "grid-game-1.json", "experiment-1.json"].map(json);
const GAMES = [
  {
    sample: might,
    options: MIGHT_OPTIONS,
    offer: mightOffer,
    matchUp: { ...experiment.matchUp, options: MIGHT_OPTIONS },
  },
  {
    sample: grid,
    options: GRID_OPTIONS,
    offer: gridOffer,
    matchUp: {
      game: "grid",
      armies: Object.values(grid.setup.forces),
      bots: ["novice", "novice"],
      options: GRID_OPTIONS,
      maps: [grid.setup.map],
    },
  },
];

describe.each(GAMES)("$sample.game", ({ sample, options, offer, matchUp }) => {
  const { name: _name, ...game } = sample;
  const begun = (file: typeof game) => ({ ...file, entries: file.entries.slice(0, 10) });

  describe.each(Object.keys(options))("without %s", (option) => {
    const older = without(option, game);

    test("a file follows the rules to the same end, from its set-up", () => {
      expect(Object.keys(older.opening.state.options)).not.toContain(option);
      expect(allowed(checkFile(JSON.stringify(older)))).toEqual(allowed(checkFile(JSON.stringify(sample))));
    });

    test.each([fileOf, backupOf])("it is imported once, by route %#", async (pack) => {
      const tab = await newTab();
      expect(await tab.arrivals(pack(older))).toEqual(["added"]);
      expect(await tab.arrivals(pack(game))).toEqual(["present"]);
      expect(stateOf(allowed(await tab.openGame(game.id))).options).toEqual(options);
    });

    test("a stored game is already here, and plays on in place in two tabs", async () => {
      const [one, two] = [await newTab(), await newTab()];
      await one.replaceRecord(game.id, begun(older), 1);
      expect(await one.arrivals(fileOf(begun(older)))).toEqual(["present"]);
      const opened = [allowed(await one.openGame(game.id)), allowed(await two.openGame(game.id))];
      // The second finds the first's entries there, and so compares its game with the stored one.
      for (const [index, tab] of [one, two].entries()) {
        const { record } = opened[index]!;
        await tab.saveRecord({ ...record, entries: [...record.entries, ...game.entries.slice(10)] }, 2);
      }
      expect(await one.storedGames()).toEqual([{ id: game.id, savedAt: 2 }]);
      expect(allowed(await (await newTab()).openGame(game.id)).record.entries).toEqual(game.entries);
    });

    test("an unconfirmed write is finished in place", async () => {
      await (await newTab()).replaceRecord(game.id, begun(older), 1);
      const note = { savedAt: 2, from: 10, tail: { ...older, entries: older.entries.slice(10) } };
      localStorage.setItem("might-and-fate/journal/old", JSON.stringify(note));
      const tab = await newTab();
      expect(await tab.savedGames()).toEqual([{ id: game.id, savedAt: 2 }]);
      expect(allowed(await tab.openGame(game.id)).record.entries).toEqual(game.entries);
    });

    test("the solo game is offered again, with no house rule", () => {
      const solo = { version: 1, game: game.game, seats: { A: null, B: "novice" } } as const;
      const { details } = offer({ ...solo, setup: game.setup })!;
      expect(offer({ ...solo, setup: older.setup })?.details).toEqual(details);
    });

    test("an experiment opens", () =>
      expectItemFilled(EXPERIMENT_FORMAT, { ...experiment, matchUp, changed: matchUp }, option));
  });

  test("no patch holds options", () => {
    const paths = sample.entries.flatMap(({ patch = [] }: Partial<Played<GameTypes>>) =>
      patch.map(({ path }) => path[0] ?? "options"),
    );
    expect(paths).not.toContain("options");
  });
});

const houseRules = { ...json("house-rules-1.json"), options: MIGHT_OPTIONS };

describe.each(Object.keys(MIGHT_OPTIONS))("without %s", (option) => {
  test("house rules open", () => expectItemFilled(HOUSE_RULES_FORMAT, houseRules, option));

  test("the demo carries on", async () => {
    const older = without(option, { ...might, entries: might.entries.slice(0, 1) });
    vi.stubGlobal("sessionStorage", { getItem: () => JSON.stringify(older), setItem() {} });
    const { openDemo } = await import("../../src/might/store/demo");
    const { record } = openDemo().match.getState().match;
    expect(record).toMatchObject({ id: might.id, setup: { options: MIGHT_OPTIONS } });
  });
});

test("an option that only one of a game's two copies lacks is taken from the other", () => {
  const file = structuredClone(grid);
  file.setup.options.turnLimit = 40;
  delete file.opening.state.options.turnLimit;
  expect(stateOf(allowed(openRecord(gridSchemas, file))).options.turnLimit).toBe(40);
});

test("missions keep their fifth round", () => {
  const file = without("rounds", { ...houseRules, options: { ...MIGHT_OPTIONS, missions: "themed" } });
  expect(allowed(openItem(HOUSE_RULES_FORMAT, file)).options.rounds).toBe(5);
});

test.each([
  [{ ...without("criticals", houseRules).options, Criticals: true }, "options.criticals is missing"],
  [{ ...MIGHT_OPTIONS, criticals: null }, "options.criticals should be true or false"],
  [undefined, "options is missing"],
])("a misspelt or wrong option is still reported: %#", (options, words) => {
  const refused = { refusal: { message: expect.stringContaining(words) } };
  expect(openItem(HOUSE_RULES_FORMAT, { ...houseRules, options })).toMatchObject({
    refusal: {
      message: expect.stringContaining(options?.Criticals ? "“Criticals” in options is not" : words),
    },
  });
  const opening = { ...might.opening, state: { ...might.opening.state, options } };
  expect(openRecord(mightSchemas, { ...might, opening, setup: { ...might.setup, options } })).toMatchObject(
    refused,
  );
});
