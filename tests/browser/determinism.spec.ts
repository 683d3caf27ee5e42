import { fileURLToPath } from "node:url";
import { build, type Rolldown } from "vite";
import { twentyGames } from "../lab/run/twenty-games";
import { expect, test } from "./fixtures";

test("twenty seeded games are identical in Node and in Chromium", async ({ page }) => {
  const entry = fileURLToPath(new URL("../lab/run/twenty-games.ts", import.meta.url));
  const [bundle] = (await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    build: { write: false, lib: { entry, name: "lab", formats: ["iife"] } },
  })) as Rolldown.RolldownOutput[];
  await page.addScriptTag({ content: bundle!.output[0].code });
  const inChromium = await page.evaluate<string[]>("lab.twentyGames()");

  const inNode = twentyGames();
  expect(inNode.filter((record) => record?.includes('"game-over"'))).toHaveLength(20);
  expect(inNode.flatMap((record, index) => (record === inChromium[index] ? [] : [index]))).toEqual([]);
});
