import { ensureInstalled } from "./dependencies.js";
import { script } from "./run.js";

await script(ensureInstalled);
