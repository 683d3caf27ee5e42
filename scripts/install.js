// Usage: install.js [browser]
import { ensureBrowser, installOtherBrowsers } from "./browser.js";
import { ensureInstalled } from "./dependencies.js";
import { script } from "./run.js";

await script(async ([extra]) => {
  await ensureInstalled();
  if (extra !== "browser") return;
  await ensureBrowser();
  await installOtherBrowsers();
});
