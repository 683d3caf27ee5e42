// Firefox and WebKit. Everything else in this folder runs in Chromium.
import { test as base, expect } from "@playwright/test";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { findOtherBrowsers } from "../../scripts/browser.js";
import { ONE_FILE } from "../../scripts/freshness.js";
import { root } from "../../scripts/run.js";
import { verify } from "../../src/base/files/verify";
import { openMatch, stateOf } from "../../src/base/match/match";
import { might } from "../../src/might/rules/game";
import { automatic } from "../../src/might/store/auto-advance";
import { firefox, webkit, type Driver, type Launch } from "./engines/drivers";
import { tabOf, type Tab } from "./engines/tab";
import { decide, eventsOf, isOver } from "./player";
import { readStoredRecord, savedFile, SKIRMISH } from "./table";

const ENGINES = {
  Firefox: { start: firefox, needs: ["firefox"] },
  WebKit: { start: webkit, needs: ["webkit", "xvfb"] },
} as const;

type Open = (engine: keyof typeof ENGINES, preferences?: object) => Promise<Tab>;

const test = base.extend<{ folder: string; open: Open }>({
  folder: async ({ browserName: _ }, use) => {
    const folder = await mkdtemp(join(tmpdir(), "might-and-fate-"));
    await use(folder);
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  },
  open: async ({ folder }, use, info) => {
    const tasks: (() => Promise<unknown>)[] = [];
    const launch: Launch = { programs: findOtherBrowsers(), folder, atEnd: (task) => tasks.unshift(task) };
    let driver: Driver | undefined;
    await use(async (engine, preferences) => {
      const { start, needs } = ENGINES[engine];
      const missing = needs.filter((program) => !launch.programs[program]);
      info.skip(missing.length > 0 && !process.env.CI, `${engine} is not installed`);
      expect(missing, "programs that CI must have").toEqual([]);
      driver = await start(launch, preferences);
      return tabOf(driver);
    });
    if (driver && info.status !== "passed")
      tasks.unshift(async () =>
        writeFile(info.outputPath("failed.png"), await driver!.screenshot(), "base64"),
      );
    for (const task of tasks) await task().catch(console.error);
  },
});

test.describe.configure({ timeout: 400_000 });

const FILES = "input[type=file]";

const stored = async (tab: Tab) => JSON.parse(await tab.run(readStoredRecord));

async function playUntil(tab: Tab, done: typeof isOver) {
  for (let record = await stored(tab); ;) {
    const state = stateOf(openMatch(record));
    if (done(state)) return record;
    await decide(tab, state, () => tab.sees("hits on"));
    const before = record.entries.length;
    record = await tab.waitFor(`a command at ${JSON.stringify(state.step)}`, async () => {
      const now = await stored(tab);
      // What follows by itself is stored a moment later.
      return now.entries.length > before && !automatic(stateOf(openMatch(now))) ? now : null;
    });
  }
}

/** Takes the file from the page, since a real download would open a dialog of the browser's own. */
async function backUp(tab: Tab): Promise<string> {
  await tab.run(() => {
    HTMLAnchorElement.prototype.click = function () {
      document.body.dataset.download = this.href;
    };
  });
  await tab.press(/^Back up everything/);
  const address = await tab.waitFor("a download", () => tab.run(() => document.body.dataset.download));
  return tab.run(async (blob) => (await fetch(blob)).text(), address!);
}

/** Gives a fighter a photo of fine stripes, and measures how far from an even grey its token is, out of 255. */
async function bandingOfStripes(tab: Tab, folder: string): Promise<number> {
  const stripes = await tab.run(() => {
    const pen = Object.assign(document.createElement("canvas"), { width: 1500, height: 1500 }).getContext(
      "2d",
    )!;
    pen.fillRect(0, 0, 1500, 1500);
    pen.fillStyle = "white";
    for (let x = 0; x < 1500; x += 2) pen.fillRect(x, 0, 1, 1500);
    return pen.canvas.toDataURL().split(",")[1]!;
  });
  await writeFile(join(folder, "stripes.png"), stripes, "base64");
  await tab.press(/^New warband/);
  await tab.press(/^Picture of/);
  await tab.upload(`dialog ${FILES}`, join(folder, "stripes.png"));
  await tab.waitFor("the cropper", () =>
    tab.run(() => document.querySelector("[aria-label='Position of the photo']") !== null),
  );
  await tab.press(/^Use photo/);
  const src = await tab.waitFor("the token", () =>
    tab.run(() => document.querySelector("button image")?.getAttribute("href")),
  );
  return tab.run(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const pen = document.createElement("canvas").getContext("2d")!;
    pen.drawImage(image, 0, 0);
    const reds = pen.getImageData(10, 80, 140, 1).data.filter((_, index) => index % 4 === 0);
    return Math.max(...reds) - Math.min(...reds);
  }, src);
}

for (const engine of ["Firefox", "WebKit"] as const) {
  test(`${engine} plays a whole game over a reload, and the single file restores its backup and plays`, async ({
    open,
    folder,
    baseURL,
  }) => {
    const tab = await open(engine);
    await writeFile(join(folder, "game.json"), savedFile("skirmish", [], { setup: SKIRMISH }).buffer);
    await tab.goto(baseURL!);
    await tab.upload(FILES, join(folder, "game.json"));
    await tab.sees("Roll off");
    expect(await tab.text()).not.toContain("too old");

    const midRoll = await playUntil(tab, ({ step }) => step.kind === "attack-roll");
    await tab.reload();
    await tab.sees("Accept");
    expect(await stored(tab)).toEqual(midRoll);
    const finished = await playUntil(tab, isOver);
    expect(eventsOf(finished).map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(["moved", "attack-resolved", "game-over"]),
    );
    expect(verify(might, finished), "Node finds every step the same").toBeNull();
    await tab.sees(/\d+ VP[^]*wins in 100/, "[aria-label=Review]");

    await tab.goto(`${baseURL}#/library`);
    await writeFile(join(folder, "backup.json"), await backUp(tab));

    const file = pathToFileURL(join(root, "dist", ONE_FILE)).href;
    await tab.goto(`${file}#/library`);
    await tab.sees("Back up everything");
    await tab.upload(FILES, join(folder, "backup.json"));
    await tab.sees("Added: 1");
    await tab.press(/^Done/);
    await tab.goto(`${file}#/game/${finished.id}`);
    await tab.reload();
    await tab.sees(/\d+ VP[^]*wins in 100/, "[aria-label=Review]");
    expect((await stored(tab)).entries).toEqual(finished.entries);

    // A hint comes from a worker, which a page on file:// must carry inside itself.
    await tab.goto(`${file}#/`);
    await tab.sees("Wardens");
    await tab.press(/^Quick game/);
    await tab.sees("Roll off");
    await playUntil(tab, ({ step }) => step.kind === "activate");
    await tab.key("h");
    await tab.press(/^Play it/);
    await tab.waitFor(
      "an activation",
      async () => stateOf(openMatch(await stored(tab))).step.kind !== "activate",
    );

    await tab.goto(`${baseURL}#/library/warbands`);
    expect(await bandingOfStripes(tab, folder)).toBeLessThan(16);
  });
}

test("Firefox with site data blocked says that nothing is saved, and still plays", async ({
  open,
  baseURL,
}) => {
  const tab = await open("Firefox", { "network.cookie.cookieBehavior": 2 });
  await tab.goto(`${baseURL}#/library`);
  await tab.sees("Back up everything");
  await tab.goto(`${baseURL}#/`);
  await tab.press(/^New game/);
  await tab.press(/^Start/);
  await tab.press(/^Roll off/);
  await tab.sees(/roll/i, "[role=log]");
  await tab.sees("This game is not being saved");
});
