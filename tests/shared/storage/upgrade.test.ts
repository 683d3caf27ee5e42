import { beforeEach, expect, test } from "vitest";
import { connect, UPGRADES, type Database, type Upgrade } from "../../../src/shared/storage/database";
import "./storage";

async function contentsOf(database: Database) {
  const contents = {
    version: database.version,
    heads: await database.getAll("heads"),
    entries: await database.getAll("entries"),
  };
  database.close();
  return contents;
}

const stored = {
  version: UPGRADES.length,
  heads: [{ version: 1 }, { version: 1 }],
  entries: [{ faces: [3] }, { faces: [5] }],
};

beforeEach(async () => {
  const database = await connect(UPGRADES);
  for (const [index, id] of ["a", "b"].entries()) {
    await database.add("heads", stored.heads[index], id);
    await database.add("entries", stored.entries[index], [id, 0]);
  }
  database.close();
});

const raiseVersion: Upgrade = async (_, transaction) => {
  for await (const cursor of transaction.objectStore("heads"))
    await cursor.update({ version: (cursor.value as { version: number }).version + 1 });
};

const renameFaces: Upgrade = async (_, transaction) => {
  for await (const cursor of transaction.objectStore("entries"))
    await cursor.update({ dice: (cursor.value as { faces: number[] }).faces });
};

test("later steps rewrite the stored games, each after the one before", async () => {
  expect(await contentsOf(await connect([...UPGRADES, raiseVersion, raiseVersion, renameFaces]))).toEqual({
    version: UPGRADES.length + 3,
    heads: [{ version: 3 }, { version: 3 }],
    entries: [{ dice: [3] }, { dice: [5] }],
  });
});

test.each<[string, Upgrade]>([
  ["TypeError", () => Promise.reject(new TypeError("Not a game"))],
  ["ConstraintError", async (_, transaction) => void (await transaction.objectStore("heads").add({}, "a"))],
])("a step that fails with a %s leaves the old database whole", async (name, failing) => {
  await expect(connect([...UPGRADES, raiseVersion, renameFaces, failing])).rejects.toMatchObject({ name });
  expect(await contentsOf(await connect(UPGRADES))).toEqual(stored);
});
