import { ensureInstalled } from "./dependencies.js";
import { ensureBuilt } from "./freshness.js";
import { script } from "./run.js";
import { withSwallowedFlags } from "./swallowed-flags.js";

await script(async (args) => {
  process.argv.splice(2, args.length, ...withSwallowedFlags(args, process.env));
  await ensureInstalled();
  await ensureBuilt();
  // The server runs in this process, so there is no child to outlive it. It reads our arguments itself.
  await import("../dist/cli/main.js");
  return process.exitCode;
});
