import type { Creature } from "../rules/creature";

/** The author's worked examples. */
export const CREATURES: readonly Creature[] = [
  {
    name: "Ghoul",
    strength: "d8",
    parry: "5",
    toughness: "8",
    attacks: [{ name: "Melee", skill: "Fighting d12", damage: "Str+d4" }],
  },
  {
    name: "Rat swarm",
    strength: "",
    parry: "4",
    toughness: "7",
    attacks: [{ name: "Swarm", skill: "no roll", damage: "2d4" }],
  },
  {
    name: "Catapult",
    strength: "",
    parry: "0",
    toughness: "10",
    attacks: [{ name: "Shot", skill: "Shooting d6", damage: "3d6" }],
  },
  {
    name: "Necromancer",
    strength: "d4",
    parry: "4",
    toughness: "5",
    attacks: [
      { name: "Unarmed", skill: "unskilled", damage: "Str" },
      { name: "Bolt", skill: "Spellcasting d10", damage: "2d6" },
    ],
  },
];
