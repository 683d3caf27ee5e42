// Usage: test.js [unit | browser] [arguments for the test runner]
import { ensureBrowser, installOtherBrowsers, missingPackages } from "./browser.js";
import { ensureInstalled } from "./dependencies.js";
import { ensureBuilt } from "./freshness.js";
import { Failure, node, script } from "./run.js";

function unit(args) {
  return node(["node_modules/vitest/vitest.mjs", "run", ...args]);
}

async function browser(args) {
  const env = { ...process.env, CHROME_PATH: await ensureBrowser() };
  await installOtherBrowsers();
  if (!env.BASE_URL) await ensureBuilt();
  // Playwright shuts down its server and browsers on SIGINT only.
  const code = await node(
    ["node_modules/@playwright/test/cli.js", "test", "--config=tests/browser", ...args],
    {
      env,
      stopWith: "SIGINT",
    },
  );
  const missing = missingPackages();
  if (missing.length > 0) {
    console.log(`\nNot installed: ${missing.join(", ")}. The tests that need them did not run.`);
  }
  return code;
}

await script(async ([suite, ...args]) => {
  await ensureInstalled();
  if (suite === "unit") return unit(args);
  if (suite === "browser") return browser(args);
  if (suite !== undefined) {
    throw new Failure("To pass arguments, use `npm run test:unit -- …` or `npm run test:browser -- …`.");
  }
  const codes = [await unit([]), await browser([])];
  const [units, browsers] = codes.map((code) => (code === 0 ? "passed" : "FAILED"));
  console.log(`\nUnit tests ${units}. Browser tests ${browsers}.`);
  return Math.max(...codes);
});
