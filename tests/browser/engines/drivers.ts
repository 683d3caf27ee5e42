// Playwright drives only its own builds of Firefox and WebKit, so each of the system's has a driver here.
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { launch } from "puppeteer-core";
import { By, Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import type { findOtherBrowsers } from "../../../scripts/browser.js";
import { freePort } from "../../../scripts/free-port.js";

type Pixel = readonly [number, number];

export interface Driver {
  goto(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  /** Presses the mouse's button at the first pixel, and lets go at the last. */
  mouse(from: Pixel, ...through: Pixel[]): Promise<unknown>;
  key(key: string): Promise<unknown>;
  upload(selector: string, path: string): Promise<unknown>;
  /** A PNG, in base 64. */
  screenshot(): Promise<string>;
}

export interface Launch {
  programs: ReturnType<typeof findOtherBrowsers>;
  /** For everything that the browser writes. */
  folder: string;
  /** Registers what must be done at the end, even if the launch fails half-way. The last runs first. */
  atEnd(task: () => Promise<unknown>): void;
}

const WINDOW = { width: 1366, height: 768 };

/** Firefox's calls home, switched off. With no names looked up, one that is missed here goes nowhere. */
const QUIET = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.network.url": "",
  "browser.safebrowsing.provider.mozilla.updateURL": "",
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "telemetry.fog.test.localhost_port": -1,
  "toolkit.telemetry.enabled": false,
};

/** Fewer processes and frames, since the suite is bound by the processor. */
const THRIFT = {
  "dom.ipc.processPrelaunch.enabled": false,
  "layout.frame_rate": 20,
  "ui.prefersReducedMotion": 1,
};

export async function firefox({ programs, folder, atEnd }: Launch, preferences = {}): Promise<Driver> {
  const browser = await launch({
    browser: "firefox",
    executablePath: programs.firefox,
    userDataDir: join(folder, "profile"),
    defaultViewport: WINDOW,
    timeout: 0,
    extraPrefsFirefox: { ...QUIET, ...THRIFT, ...preferences },
  });
  atEnd(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  return {
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    async mouse(from, ...through) {
      await page.mouse.move(...from);
      await page.mouse.down();
      for (const pixel of through) await page.mouse.move(...pixel);
      await page.mouse.up();
    },
    key: (key) => page.keyboard.type(key),
    upload: async (selector, path) => (await page.$(selector))!.uploadFile(path),
    screenshot: () => page.screenshot({ encoding: "base64" }),
  };
}

async function stop(child: ChildProcess) {
  if (child.kill()) await once(child, "exit");
}

/** WebKitGTK's MiniBrowser, which calls nobody. It has no headless mode, so it gets a display of its own. */
export async function webkit({ programs, folder, atEnd }: Launch): Promise<Driver> {
  const screen = spawn(
    programs.xvfb,
    ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x900x24"],
    {
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
  atEnd(() => stop(screen));
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  const server = spawn(programs.webkit, [`--port=${port}`], {
    stdio: "ignore",
    env: {
      PATH: process.env.PATH,
      HOME: folder,
      LANG: "C.UTF-8",
      DISPLAY: `:${String(display).trim()}`,
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      NO_AT_BRIDGE: "1",
      // With no graphics card, OpenGL would be imitated at great cost.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
    },
  });
  atEnd(() => stop(server));
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, 60_000);
  const session = WebDriver.createSession(new Executor(new HttpClient(address)), new Capabilities());
  await session.getSession();
  atEnd(() => session.quit());
  await session
    .manage()
    .window()
    .setRect({ width: WINDOW.width, height: WINDOW.height + 40 });
  const at = ([x, y]: Pixel) => ({ x, y, duration: 0 });
  return {
    goto: (address) => session.get(address),
    reload: () => session.navigate().refresh(),
    evaluate: (expression) => session.executeScript(`return ${expression}`),
    mouse(from, ...through) {
      const actions = session.actions({ async: true }).move(at(from)).press();
      for (const pixel of through) actions.move(at(pixel));
      return actions.release().perform();
    },
    key: (key) => session.actions().sendKeys(key).perform(),
    upload: (selector, path) => session.findElement(By.css(selector)).sendKeys(path),
    screenshot: () => session.takeScreenshot(),
  };
}
