import { CREATURE_FORMAT } from "../../../src/pools/files/schema";
import { expect, test } from "vitest";
import "../../shared/storage/storage";
import { MAX_ATTACKS, type Creature } from "../../../src/pools/rules/creature";
import { saveItem, shelfOf } from "../../../src/shared/library/items";
import { offerAttackBack } from "../../../src/pools/store/creatures";
import { undoDeletion } from "../../../src/shared/storage/status";

const attack = (name: string) => ({ name, skill: "d6", damage: "Str+d4" });
const creature = (name: string, attacks: readonly string[]): Creature => ({
  name,
  strength: "d8",
  parry: "5",
  toughness: "6",
  attacks: attacks.map(attack),
});
const kept = (name: string) =>
  shelfOf(CREATURE_FORMAT)
    .map(({ value }) => value)
    .filter((value) => value.name.startsWith(name));

test("a removed attack goes back to its place, and later edits stay", () => {
  const id = saveItem(CREATURE_FORMAT, creature("Troll", ["Bite", "Rock"]));
  offerAttackBack(id, creature("Troll", ["Bite", "Claw", "Rock"]), 1, "Claw");
  saveItem(CREATURE_FORMAT, creature("Troll king", ["Bite", "Boulder"]), id);
  undoDeletion();
  expect(kept("Troll")).toEqual([creature("Troll king", ["Bite", "Claw", "Boulder"])]);
});

test("a creature that has since filled up is left alone, and its earlier version is kept beside it", () => {
  const full = creature("Hydra", Array<string>(MAX_ATTACKS).fill("Head"));
  offerAttackBack(saveItem(CREATURE_FORMAT, full), creature("Hydra", ["Tail"]), 0, "Tail");
  undoDeletion();
  expect(kept("Hydra")).toEqual([full, creature("Hydra (restored)", ["Tail"])]);
});

test("an attack of a creature that has gone comes back with the creature", () => {
  offerAttackBack("gone", creature("Wisp", ["Touch"]), 0, "Touch");
  undoDeletion();
  expect(kept("Wisp")).toEqual([creature("Wisp (restored)", ["Touch"])]);
});
