// What every script shares. Scripts run before anything is installed, so they import only Node itself.
import { spawn } from "node:child_process";
import { constants } from "node:os";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** A problem that the user can put right, reported without a stack trace. */
export class Failure extends Error {}

/** Runs a script from the project's root. Its body may return an exit code. */
export async function script(body) {
  try {
    checkNode(process.versions.node);
    process.chdir(root);
    stopWithNpm();
    process.exitCode = (await body(process.argv.slice(2))) ?? 0;
  } catch (error) {
    console.error(error instanceof Failure ? `error: ${error.message}` : error);
    process.exitCode = 1;
  }
}

export function checkNode(version) {
  const [major, minor] = version.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new Failure(
      `Might & Fate needs Node 20.19 or later, and this is ${version}. Get a newer one at https://nodejs.org`,
    );
  }
  if (major === 21 || (major === 22 && minor < 12)) {
    console.error(`warning: Vite does not support Node ${version}. If the build fails, use 22.12 or later.`);
  }
}

/** npm signals only the shell that it put between us, and some shells die without passing that on. */
function stopWithNpm() {
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 100).unref();
}

/**
 * Runs a program and resolves to its exit code. If we are told to stop meanwhile, the program is stopped
 * first (by `stopWith`, if it prefers one signal) and the script goes no further.
 */
export function run(command, args, { stopWith, ...options } = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, { stdio: "inherit", ...options });
    let received;
    const stop = (signal) => {
      received = signal;
      child.kill(stopWith ?? signal);
    };
    process.on("SIGINT", stop).on("SIGTERM", stop);
    child.on("error", (error) => reject(new Failure(`Could not run ${command}: ${error.message}`)));
    child.on("close", (code) => {
      process.off("SIGINT", stop).off("SIGTERM", stop);
      if (received) process.exit(128 + constants.signals[received]);
      resolve(code ?? 1);
    });
  });
}

export function node(args, options) {
  return run(process.execPath, args, options);
}

export function npm(args, options) {
  const cli = process.env.npm_execpath;
  if (cli?.endsWith("npm-cli.js")) return node([cli, ...args], options);
  // On Windows npm is a batch file, which only a shell can start.
  return run("npm", args, { shell: process.platform === "win32", ...options });
}

/** For chores: leaves standard input unread and standard output clean for the real work. */
export const aside = { stdio: ["ignore", 2, 2] };
