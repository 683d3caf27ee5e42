import { chmodSync, copyFileSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensureInstalled } from "./dependencies.js";
import { hashInputs, ONE_FILE, STAMP } from "./freshness.js";
import { writeServiceWorker } from "./precache.js";
import { Failure, root, script } from "./run.js";

await script(async () => {
  await ensureInstalled();
  // An inherited NODE_ENV would bundle React's slow development build.
  process.env.NODE_ENV = "production";
  const { build } = await import("vite");
  // Hashed first, so that an edit made during the build leaves it stale.
  const hash = hashInputs(root);

  // Built aside and then moved in, so that a failed build never breaks a game that is being served.
  mkdirSync("dist", { recursive: true });
  const staging = mkdtempSync("dist/.staging-");
  try {
    for (const [mode, folder] of Object.entries({ site: "app", file: "file", cli: "cli" })) {
      await build({ logLevel: "warn", mode, build: { outDir: join(staging, folder) } });
    }
    renameSync(join(staging, "file/index.html"), join(staging, ONE_FILE));
    // npx makes the command executable only when it first links it.
    chmodSync(join(staging, "cli/main.js"), 0o755);
    // The site offers it for download.
    copyFileSync(join(staging, ONE_FILE), join(staging, "app", ONE_FILE));
    writeServiceWorker(join(staging, "app"));

    rmSync(STAMP, { force: true });
    for (const part of ["app", "cli", ONE_FILE]) {
      rmSync(join("dist", part), { recursive: true, force: true });
      renameSync(join(staging, part), join("dist", part));
    }
    writeFileSync(STAMP, hash);
  } catch (error) {
    throw new Failure(error.message);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
  console.log(`Built dist/app, dist/cli and dist/${ONE_FILE}.`);
});
