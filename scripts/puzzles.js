import { ensureInstalled } from "./dependencies.js";
import { node, script } from "./run.js";

await script(async (args) => {
  await ensureInstalled();
  return node(["--import", "tsx", "training/puzzles/generate.ts", ...args]);
});
