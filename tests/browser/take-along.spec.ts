// These use dist itself, as `npm run build` left it.
import type { Page } from "@playwright/test";
import { exec, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFile, cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import sirv from "sirv";
import manifest from "../../package.json" with { type: "json" };
import { freePort } from "../../scripts/free-port.js";
import { ONE_FILE } from "../../scripts/freshness.js";
import { writeServiceWorker } from "../../scripts/precache.js";
import { root } from "../../scripts/run.js";
import { workbook } from "../might/files/lists/reading";
import { test as base, expect } from "./fixtures";
import { button, card, fixChance, turnSentence } from "./table";

const PATH = "club/games/";

const test = base.extend<{ port: number; folder: string; host: { site: string; stop: () => void } }>({
  port: async ({ browserName: _ }, use) => use(await freePort()),
  baseURL: ({ port }, use) => use(`http://127.0.0.1:${port}/${PATH}`),
  folder: async ({ browserName: _ }, use) => {
    const folder = await mkdtemp(join(tmpdir(), "might and fate "));
    await use(folder);
    await rm(folder, { recursive: true, force: true });
  },
  /** A plain static host, which lets the browser's own cache keep nothing. */
  host: async ({ port, folder }, use) => {
    const site = join(folder, PATH);
    await cp(join(root, "dist/app"), site, { recursive: true });
    const files = sirv(folder, {
      dev: true,
      setHeaders: (reply) => reply.setHeader("Cache-Control", "no-store"),
    });
    const server = createServer(files).listen(port, "127.0.0.1");
    await once(server, "listening");
    const stop = () => server.close().closeAllConnections();
    await use({ site, stop });
    stop();
  },
});

test.use({ serviceWorkers: "allow", contextOptions: { reducedMotion: "reduce" } });

const plans = (page: Page) => page.getByRole("log").getByText("Plan:");

/** Plays by hints until the computer has made a plan of its own and carried it out. */
async function playTheComputer(page: Page) {
  await button(page, /^Play the computer/).click();
  for (;;) {
    await expect(turnSentence(page)).not.toContainText("the computer");
    if ((await plans(page).count()) > 0) return;
    if ((await turnSentence(page).innerText()).includes("Roll off to"))
      await button(page, /^Roll off/).click();
    else {
      if (!(await card(page, "Hint").isVisible())) await page.keyboard.press("h");
      await button(page, "Play it").click();
    }
  }
}

async function visit(page: Page) {
  await page.goto("./");
  await button(page, "Take it along").click();
  await expect(page.getByText("this address now opens with no network")).toBeVisible();
  await page.keyboard.press("Escape");
}

test("the one file plays, saves, reviews, runs the lab and imports, and asks for nothing", async ({
  page,
  context,
  folder,
}) => {
  await copyFile(join(root, "dist", ONE_FILE), join(folder, ONE_FILE));
  const file = pathToFileURL(join(folder, ONE_FILE)).href;
  const asked = new Set<string>();
  context.on("request", (request) => /^(blob|data):/.test(request.url()) || asked.add(request.url()));
  await fixChance(page, 1);
  await page.goto(file);
  await playTheComputer(page);
  await page.reload();
  await expect(plans(page).first()).toBeAttached();
  expect(await page.evaluate(() => [...document.fonts].map(({ status }) => status))).toEqual([
    "loaded",
    "loaded",
  ]);

  await button(page, "Menu").click();
  await button(page, /^Concede as/).click();
  await expect(card(page, "Why it went this way")).toContainText("wins in 100");

  await page.goto(`${file}#/lab`);
  await page.getByLabel("Played by").selectOption("novice");
  await page.getByLabel("Games", { exact: true }).fill("4");
  await button(page, "Run").click();
  await expect(card(page, "Progress").getByRole("status")).toHaveText("Finished: 4 of 4 games.");

  const openImport = async () => {
    await page.goto(`${file}#/library/warbands`);
    await button(page, /^Import$/).click();
  };
  await openImport();
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose files").click();
  const List = [
    ["Name", "Class", "Might"],
    ["Orc", "Warrior", 9],
  ];
  await (
    await chooser
  ).setFiles({ name: "orcs.xlsx", mimeType: "", buffer: Buffer.from(workbook({ List })) });
  await button(page, "Save to the library").click();
  await button(page, /^Export$/).click();
  await button(page, "Copy Link").click();
  const link = await page.getByLabel("The warband as Link").inputValue();
  expect(link).toMatch(/^#\/shared\//);
  await openImport();
  await page.getByLabel("Paste or type a list").fill(link);
  await expect(page.getByRole("dialog")).toContainText("1 fighter · 9 points");
  expect([...asked]).toEqual([file]);
});

test("under a sub-path the app can be installed, and plays with its server stopped", async ({
  page,
  host,
  baseURL,
}) => {
  await fixChance(page, 1);
  await visit(page);
  const session = await page.context().newCDPSession(page);
  const { errors, manifest: app } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(app).toMatchObject({ startUrl: baseURL, scope: baseURL, display: "kStandalone" });

  host.stop();
  await page.reload();
  for (const { url, sizes } of app.icons!) {
    const size = await page.evaluate(async (icon) => {
      const { width, height } = await createImageBitmap(await (await fetch(icon)).blob());
      return `${width}x${height}`;
    }, url);
    expect(size).toBe(sizes);
  }
  await button(page, "Take it along").click();
  const download = page.waitForEvent("download");
  await button(page, `Download ${ONE_FILE}`).click();
  const saved = await readFile(await (await download).path());
  expect(saved.equals(await readFile(join(root, "dist", ONE_FILE)))).toBe(true);
  await page.keyboard.press("Escape");
  await playTheComputer(page);
  await page.reload();
  await expect(plans(page).first()).toBeAttached();
});

test("an update waits to be asked, and leaves a game in another tab alone", async ({
  page,
  context,
  host,
}) => {
  const versions = (tab: Page) => tab.evaluate(async () => (await caches.keys()).length);
  await visit(page);
  await button(page, "Quick game").click();
  await button(page, /^Roll off/).waitFor();
  let loads = 0;
  page.on("load", () => loads++);

  // The new version has none of the old one's scripts.
  await rm(join(host.site, "assets"), { recursive: true });
  await writeFile(
    join(host.site, "index.html"),
    `<title>Newer</title><link rel="icon" href="favicon.svg">
     <script>navigator.serviceWorker.controller.postMessage("loaded")</script>`,
  );
  writeServiceWorker(host.site);

  const other = await context.newPage();
  await other.goto("./");
  await button(other, /^Update$/).waitFor();
  await expect(button(page, /^Update$/)).toHaveCount(0);
  await button(other, /^Update$/).click();
  await expect(other).toHaveTitle("Newer");
  await other.close();

  await button(page, /^Roll off/).click();
  await expect(page.getByRole("log")).toContainText(/roll/i);
  await page.goto("./#/lab");
  await expect(page.getByLabel("Played by")).toBeVisible();
  expect([loads, await versions(page)]).toEqual([0, 2]);

  await page.goto("./#/");
  await button(page, /^Update$/).click();
  await expect(page).toHaveTitle("Newer");
  await expect.poll(() => versions(page)).toBe(1);
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("the packed tarball, installed in an empty folder, serves the game and simulates", async ({
    page,
    folder,
    port,
  }) => {
    const run = async (command: string) => (await promisify(exec)(command, { cwd: folder })).stdout.trim();
    const tarball = await run(`npm pack --silent "${resolve(root)}"`);
    await run(`npm install --prefix . --prefer-offline --no-audit ./${tarball}`);
    const [version, sim] = await Promise.all([
      run("npx --no -- might-and-fate --version"),
      run("npx --no -- might-and-fate sim --bots novice,novice --games 2 --workers 2 --json"),
    ]);
    expect(version).toBe(manifest.version);
    expect(JSON.parse(sim)).toMatchObject({ games: 2 });

    const installed = join(folder, "node_modules", manifest.name);
    expect(await readFile(join(installed, "dist", ONE_FILE), "utf8")).toContain("<title>Might &amp; Fate");
    const cli = join(installed, manifest.bin["might-and-fate"]);
    const server = spawn(process.execPath, [cli, "--port", String(port), "--no-open"], { cwd: folder });
    try {
      await once(server.stdout, "data");
      await page.goto("/");
      await button(page, "Quick game").click();
      await expect(button(page, /^Roll off/)).toBeVisible();
    } finally {
      await page.close();
      server.kill();
    }
  });
});
