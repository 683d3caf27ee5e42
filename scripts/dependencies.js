import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { aside, Failure, npm, root } from "./run.js";

/** Compares the lockfile with npm's own record of what it installed, so it needs no network. */
export function isInstalled(project) {
  const wanted = packagesIn(join(project, "package-lock.json"));
  const present = packagesIn(join(project, "node_modules/.package-lock.json"));
  if (!wanted || !present) return false;
  return Object.entries(wanted).every(([path, { version, optional }]) => {
    if (path === "") return true;
    // Optional packages are mostly binaries for other platforms.
    if (!present[path]) return optional === true;
    return present[path].version === version && existsSync(join(project, path, "package.json"));
  });
}

function packagesIn(lockfile) {
  try {
    return JSON.parse(readFileSync(lockfile, "utf8")).packages;
  } catch {
    return undefined;
  }
}

export async function ensureInstalled() {
  if (isInstalled(root)) return;
  console.error("Installing dependencies…");
  // The log level is given because `npm run --silent` would otherwise hide why an install failed.
  const code = await npm(["ci", "--include=dev", "--prefer-offline", "--no-audit", "--loglevel=warn"], aside);
  if (code !== 0) throw new Failure("Could not install the dependencies. This step needs the internet.");
}
