import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import { expect, test } from "vitest";
import { root } from "../../scripts/run.js";

// These rules need no types, and the files are imaginary.
const eslint = new ESLint({ cwd: root, overrideConfig: tseslint.configs.disableTypeChecked });

async function broken(folder: string, code: string): Promise<(string | null)[]> {
  const [result] = await eslint.lintText(code, { filePath: `src/${folder}/example.ts` });
  return result!.messages.map((message) => message.ruleId);
}

const restricted = [expect.stringMatching(/^no-restricted-/)];

test.each([
  "document.title",
  "window.innerWidth",
  "localStorage.length",
  "globalThis.Math.random()",
  "process.pid",
  "Date.now()",
  "new Date()",
  "performance.now()",
  "setTimeout(() => 0)",
  "crypto.randomUUID()",
  "Math.random()",
  "Math.hypot(3, 4)",
  "Math.atan2(1, 2)",
  "Math.pow(2, 3)",
  "Math",
  "2 ** 3",
  "([2][0] **= 3)",
])("%s is refused in the rules and allowed in the store", async (expression) => {
  const code = `export const value = ${expression};`;
  expect(await broken("might/rules", code)).toEqual(expect.arrayContaining(restricted));
  expect(await broken("might/store", code)).toEqual([]);
});

test.each([
  "base/core",
  "might/rules",
  "might/missions",
  "grid/content",
  "pools/words",
  "might/files",
  "grid/bots",
  "might/review",
  "lab/run",
])("%s may use exact arithmetic only", async (folder) => {
  expect(await broken(folder, "export const x = Math.sqrt(Math.abs(Math.PI));")).toEqual([]);
  expect(await broken(folder, "export const x = Math.sin(1);")).toEqual(restricted);
});

test("source has no `any` and states its return types", async () => {
  expect(await broken("might/ui", "export function same(x: any) { return x; }")).toEqual([
    "@typescript-eslint/explicit-function-return-type",
    "@typescript-eslint/no-explicit-any",
  ]);
});
