import { mkdir, writeFile } from "node:fs/promises";
import { RULES_FOLDER, rulesPages } from "./rules-pages";

await mkdir(RULES_FOLDER, { recursive: true });
for (const [name, text] of await rulesPages()) {
  await writeFile(new URL(name, RULES_FOLDER), text);
  console.log(`docs/rules/${name}`);
}
