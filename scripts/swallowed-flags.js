// PowerShell drops the `--` of `npm start -- --port 5000`. npm then takes each flag as its own configuration,
// which it passes on in the environment, and leaves the flag's value as a bare argument.
import { Failure } from "./run.js";

/** Those of the other commands. npm reads `--a` as its own `--all`. */
const OTHER_FLAGS = ["game", "all", "b", "bots", "missions", "games", "seed", "workers", "save", "json"];

/** The arguments of `npm start` as they were typed. */
export function withSwallowedFlags(args, env) {
  const setting = (name) => env[`npm_config_${name}`];
  const [command] = args;
  const isServing = command === "serve" || !/^[a-z]/.test(command ?? "");
  if (!isServing && OTHER_FLAGS.some(setting) && !args.some((arg) => arg.startsWith("--"))) {
    // Which value went with which flag is lost.
    throw new Failure("npm kept the flags for itself. In PowerShell, quote the dashes: npm start '--' …");
  }
  const named = command === "serve" ? [command] : [];
  const rest = args.slice(named.length);
  const port = setting("port");
  const flags = [];
  if (["", "false"].includes(setting("open"))) flags.push("--no-open");
  if (port && port !== "true") flags.push("--port", port);
  // npm reads `-p` as its own `--parseable`.
  else if ((port || setting("parseable")) && !rest[0]?.startsWith("-")) flags.push("--port");
  return [...named, ...flags, ...rest];
}
