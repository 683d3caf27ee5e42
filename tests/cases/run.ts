// Reads rule cases as JSON on standard input, and writes what the engine makes of each step.
import { text } from "node:stream/consumers";
import { observeCase, type Case } from "./observe";

const cases = JSON.parse(await text(process.stdin)) as Case[];
process.stdout.write(JSON.stringify(cases.map(observeCase)));
