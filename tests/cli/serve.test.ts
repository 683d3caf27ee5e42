import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { build } from "vite";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json";
import { freePort } from "../../scripts/free-port.js";
import { root } from "../../scripts/run.js";
import { scratchProject } from "../tooling/scratch";

// The real bundle, beside a stand-in for the app.
const project = scratchProject({
  "app/index.html": "<h1>The game</h1>",
  "app/assets/index-abc123.js": "export {};",
});
const cli = join(project, "cli/main.js");

beforeAll(async () => {
  await build({ root, mode: "cli", logLevel: "error", build: { outDir: join(project, "cli") } });
});

function run(...args: string[]) {
  return spawnSync(process.execPath, [cli, ...args], { encoding: "utf8", timeout: 60_000 });
}

async function serve(args = ["--no-open"], env = process.env) {
  const port = String(await freePort());
  const child = spawn(process.execPath, [cli, "--port", port, ...args], { env });
  onTestFinished(() => void child.kill());
  const greeting = String(await once(child.stdout, "data"));
  return { child, port, greeting, url: `http://127.0.0.1:${port}/` };
}

test("it serves the page at the address that it prints", async () => {
  const { greeting, url } = await serve();
  expect(greeting).toContain(url);
  const page = await fetch(url);
  expect(page.headers.get("content-type")).toContain("text/html");
  expect(await page.text()).toBe("<h1>The game</h1>");
  expect((await fetch(`${url}assets/absent.js`)).status).toBe(404);
});

test("the page is never kept stale, and hashed assets are kept for good", async () => {
  const { url } = await serve();
  const caching = async (path: string) => (await fetch(url + path)).headers.get("cache-control");
  expect(await caching("")).toBe("no-cache");
  expect(await caching("index.html")).toBe("no-cache");
  expect(await caching("assets/index-abc123.js")).toContain("immutable");
});

test("a busy port is an error, not a move", async () => {
  const { port } = await serve();
  const second = run("--port", port, "--no-open");
  expect(second).toMatchObject({ status: 1, stdout: "" });
  expect(second.stderr).toContain(`Port ${port} is already in use`);
});

test.each(["0", "65536", "-1", "80.5", "1e3", "nine", ""])("the port %j is refused", (port) => {
  const { status, stderr } = run("--port", port, "--no-open");
  expect(status).toBe(1);
  expect(stderr).toContain("from 1 to 65535");
});

test("a mistyped command is named, with those that exist", () => {
  expect(run("simm", "--games", "2")).toMatchObject({
    status: 1,
    stderr:
      'error: There is no command "simm". Choose from serve, sim, fair, improve, warband, replay, review.\n',
  });
});

test.runIf(process.platform === "linux")("it serves on when no browser can be opened", async () => {
  const { child, url } = await serve([], { PATH: project });
  expect(String(await once(child.stderr, "data"))).toContain("Could not open a browser");
  expect((await fetch(url)).status).toBe(200);
});

test.each(["SIGINT", "SIGTERM"] as const)("%s stops it, even with a connection open", async (signal) => {
  const { child, url } = await serve();
  await fetch(url);
  child.kill(signal);
  await once(child, "exit");
  await expect(fetch(url)).rejects.toThrow();
});

test("it gives its version, its options and its default port", () => {
  expect(run("--version").stdout.trim()).toBe(manifest.version);
  expect(run("--help").stdout).toMatch(/--port.*--no-open/s);
  expect(run("serve", "--help").stdout).toContain("default: 4724");
});
