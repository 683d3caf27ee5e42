import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../scripts/run.js";
import { GAMES } from "../../src/app/games";

test.each(["base", "board", "shared", "app"])("nothing in %s holds a game's id", (part) => {
  const id = new RegExp(`(?<!role=)"(${GAMES.map((game) => game.id).join("|")})"`);
  const files = readdirSync(join(root, "src", part), { recursive: true, encoding: "utf8" });
  const code = (file: string) =>
    readFileSync(join(root, "src", part, file), "utf8").replace(/\/\*.*?\*\//gs, "");
  expect(files.filter((file) => /\.tsx?$/.test(file) && id.test(code(file)))).toEqual([]);
});
