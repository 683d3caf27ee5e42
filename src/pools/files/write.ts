import { writeCsv } from "../../base/files/lists/cells";
import type { Creature, CreatureAttack } from "../rules/creature";

/** An empty skill or damage is a mistake, and is written as guarded text so that the attack is not lost. */
function cellsOf(attack: CreatureAttack | undefined): (string | null)[] {
  return attack ? [attack.name || null, attack.skill, attack.damage] : [null, null, null];
}

/** One row a creature, so that the sheet can be sorted, and namesakes stay apart. */
export function creaturesCsv(creatures: readonly Creature[]): string {
  const length = Math.max(1, ...creatures.map(({ attacks }) => attacks.length));
  const places = Array.from({ length }, (_, place) => place);
  return writeCsv([
    [
      ...["Name", "Strength", "Parry", "Toughness"],
      ...places.flatMap((place) => ["Attack", "Skill", "Damage"].map((title) => `${title} ${place + 1}`)),
    ],
    ...creatures.map(({ name, strength, parry, toughness, attacks }) => [
      ...[name, strength || null, parry, toughness],
      ...places.flatMap((place) => cellsOf(attacks[place])),
    ]),
  ]);
}
