import { spawnSync } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { aside, Failure, node, run } from "./run.js";

/** Keep Chromium from calling home, which is slow offline and disturbs measurements. */
export const BROWSER_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-domain-reliability",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
  "--no-pings",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
];

// The headless shell comes first: it has no window to build for each test, which saves over a second of each.
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

/** The path of Chromium or Chrome, or undefined if there is none. A wrong CHROME_PATH throws. */
export function findBrowser(env = process.env) {
  if (env.CHROME_PATH) {
    if (isProgram(env.CHROME_PATH)) return resolve(env.CHROME_PATH);
    throw new Failure(
      `CHROME_PATH is "${env.CHROME_PATH}", which is not a program. Point it at Chromium or Chrome, or unset it.`,
    );
  }
  return usualPlaces(env).find(works) ?? [playwrightsOwn()].find(works);
}

/** Like `findBrowser`, but installs one if it must. */
export async function ensureBrowser() {
  const found = findBrowser() ?? (await installWithApt()) ?? (await installWithPlaywright());
  if (found) return found;
  throw new Failure("Could not find or install Chromium. Install it or Chrome, or set CHROME_PATH.");
}

/** The programs that the tests of Firefox and WebKit need. One that is missing is undefined. */
export function findOtherBrowsers(env = process.env) {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const onPath = (...names) => folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const firefoxes = [
    ...onPath("firefox-esr", "firefox"),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    ...(env.PROGRAMFILES ? [join(env.PROGRAMFILES, "Mozilla Firefox/firefox.exe")] : []),
  ];
  return {
    firefox: firefoxes.find(works),
    webkit: onPath("WebKitWebDriver").find(isProgram),
    xvfb: onPath("Xvfb").find(isProgram),
  };
}

const PACKAGES = { firefox: "firefox-esr", webkit: "webkit2gtk-driver", xvfb: "xvfb" };

/** Debian's names for what `findOtherBrowsers` can't find. */
export function missingPackages(found = findOtherBrowsers()) {
  return Object.entries(PACKAGES).flatMap(([program, name]) => (found[program] ? [] : [name]));
}

export async function installOtherBrowsers() {
  const missing = missingPackages();
  if (missing.length > 0) await apt(missing.join(", "), ...missing.map((name) => [name]));
}

function usualPlaces(env) {
  if (process.platform === "win32") {
    return [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA]
      .filter(Boolean)
      .flatMap((folder) =>
        ["Google/Chrome", "Chromium"].map((name) => join(folder, name, "Application/chrome.exe")),
      );
  }
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const commands = [...folders, "/usr/bin", "/snap/bin", "/opt/google/chrome"].flatMap((folder) =>
    COMMANDS.map((name) => join(folder, name)),
  );
  if (process.platform !== "darwin") return commands;
  const apps = ["/Applications", join(homedir(), "Applications")].flatMap((folder) =>
    ["Google Chrome", "Chromium"].map((name) => join(folder, `${name}.app/Contents/MacOS`, name)),
  );
  return [...apps, ...commands];
}

function playwrightsOwn() {
  // Loaded late, because this file is imported before the dependencies are installed.
  return createRequire(import.meta.url)("playwright-core").chromium.executablePath();
}

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Ubuntu's `chromium-browser` can be a stub that only asks for a snap. On Windows, asking opens a window. */
function works(path) {
  if (!isProgram(path)) return false;
  return process.platform === "win32" || spawnSync(path, ["--version"], { stdio: "ignore" }).status === 0;
}

/** Installs each entry's first package that apt can get. Only root may, and only on Debian and its kin. */
async function apt(what, ...entries) {
  if (process.getuid?.() !== 0 || !isProgram("/usr/bin/apt-get")) return;
  console.error(`Installing ${what} with apt…`);
  const options = { ...aside, env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  await run("/usr/bin/apt-get", ["update", "-qq"], options);
  for (const choices of entries) {
    for (const name of choices) {
      const args = ["install", "-qq", "-y", "--no-install-recommends", name];
      if ((await run("/usr/bin/apt-get", args, options)) === 0) break;
    }
  }
}

async function installWithApt() {
  await apt("Chromium", ["chromium-headless-shell", "chromium"]);
  return findBrowser();
}

async function installWithPlaywright() {
  console.error("Installing Playwright's Chromium…");
  const cli = createRequire(import.meta.url).resolve("@playwright/test/cli");
  await node([cli, "install", "--no-shell", "chromium"], aside);
  return findBrowser();
}
