import { defineConfig } from "@playwright/test";
import { resolve } from "node:path";
import { BROWSER_FLAGS, ensureBrowser } from "../../scripts/browser.js";
import { freePort } from "../../scripts/free-port.js";
import { root } from "../../scripts/run.js";

// Each worker loads this file again, and learns these two choices from its environment.
const executablePath = (process.env.CHROME_PATH = await ensureBrowser());
const port = (process.env.MIGHT_AND_FATE_TEST_PORT ??= String(await freePort()));

const runningServer = process.env.BASE_URL;
const baseURL = runningServer || `http://127.0.0.1:${port}/`;

/** Fewer processes, collections and compilations: the suite is bound by the processor, and its pages are short-lived. */
const THRIFT = ["--in-process-gpu", "--js-flags=--min-semi-space-size=64 --single-threaded-gc --no-turbofan"];

export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: resolve(root, process.env.TEST_OUTPUT_DIR || "test-results/browser"),
  fullyParallel: true,
  workers: 3,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, because these only catch hangs: a busy machine, even in a whole review, must not fail a test.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  use: {
    baseURL,
    viewport: { width: 1366, height: 768 },
    actionTimeout: 60_000,
    // Or every test would pay for keeping a copy of the whole app.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: { executablePath, args: [...BROWSER_FLAGS, ...THRIFT] },
  },
  webServer: runningServer
    ? undefined
    : { command: `node dist/cli/main.js --port ${port} --no-open`, cwd: root, url: baseURL },
});
