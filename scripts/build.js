import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensureInstalled } from "./dependencies.js";
import { hashInputs, STAMP } from "./freshness.js";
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
    await build({ logLevel: "warn", build: { outDir: join(staging, "app") } });
    await build({ logLevel: "warn", mode: "cli", build: { outDir: join(staging, "cli") } });
    rmSync(STAMP, { force: true });
    for (const part of ["app", "cli"]) {
      rmSync(join("dist", part), { recursive: true, force: true });
      renameSync(join(staging, part), join("dist", part));
    }
    writeFileSync(STAMP, hash);
  } catch (error) {
    throw new Failure(error.message);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
  console.log("Built dist/app and dist/cli.");
});
