import { InvalidArgumentError, type Command } from "commander";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import open from "open";
import sirv from "sirv";

// A browser keeps saved games by address, so neither of these ever changes unasked.
const HOST = "127.0.0.1";
const DEFAULT_PORT = 4724;

/** The build puts the app beside the bundle of this file. */
const APP = fileURLToPath(new URL("../app", import.meta.url));

interface ServeOptions {
  readonly port: number;
  readonly open: boolean;
}

export function addServeCommand(program: Command): void {
  program
    .command("serve", { isDefault: true })
    .summary("serve the game and open it (the default)")
    .description(`Serve the game on ${HOST} and open it. Each port has its own saved games.`)
    .option("-p, --port <number>", "the port to listen on", parsePort, DEFAULT_PORT)
    .option("--no-open", "do not open a browser")
    .action(serve);
  program.addHelpText(
    "after",
    `\nExample:\n  ${program.name()} --port 5000 --no-open   serve on a port other than ${DEFAULT_PORT}, with no browser`,
  );
}

function parsePort(text: string): number {
  const port = Number(text);
  if (/^\d+$/.test(text) && port >= 1 && port <= 65535) return port;
  throw new InvalidArgumentError("A port is a whole number from 1 to 65535.");
}

async function serve(options: ServeOptions, command: Command): Promise<void> {
  if (!existsSync(join(APP, "index.html")))
    command.error("error: The game is not built. Run `npm run build`.");

  // `dev` looks files up on each request, so a rebuild needs no restart.
  const files = sirv(APP, {
    dev: true,
    setHeaders(response, path) {
      const hashed = path.startsWith("/assets/");
      response.setHeader("Cache-Control", hashed ? "public, max-age=31536000, immutable" : "no-cache");
    },
  });
  try {
    await once(createServer(files).listen(options.port, HOST), "listening");
  } catch (error) {
    command.error(`error: ${whyNotListening(error as NodeJS.ErrnoException, options.port)}`);
  }

  const url = addressOf(options.port);
  console.log(`Might & Fate is at ${url}\nPress Ctrl-C to stop.`);
  if (options.open) await openBrowser(url);
}

function addressOf(port: number): string {
  return `http://${HOST}:${port}/`;
}

function whyNotListening(error: NodeJS.ErrnoException, port: number): string {
  if (error.code !== "EADDRINUSE") return `Cannot listen on port ${port}: ${error.message}`;
  return (
    `Port ${port} is already in use. If Might & Fate is already running, it is at ${addressOf(port)}\n` +
    "Otherwise stop the program that holds the port, or choose another with --port (each has its own saved games)."
  );
}

async function openBrowser(url: string): Promise<void> {
  const explain = (): void => {
    console.error(`Could not open a browser. Go to ${url} yourself.`);
  };
  try {
    const launcher = await open(url);
    launcher.once("error", explain).once("exit", (code) => {
      if (code) explain();
    });
  } catch {
    explain();
  }
}
