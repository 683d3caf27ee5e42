import { several } from "../../base/core/several";
import type { Warband } from "../rules/warband";

export const DRAGON_TEMPLE: Warband = {
  name: "Dragon Temple",
  colour: "orange",
  trait: "devout",
  fighters: [
    { name: "Hero", class: "monster", might: 16, icon: "samurai" },
    { name: "Dragon", class: "monster", might: 24, icon: "dragon" },
    ...several(2, { name: "Flamer", class: "gunslinger", might: 11, icon: "flame" }),
    ...several(2, { name: "Tigerman", class: "warrior", might: 10, icon: "tiger" }),
    ...several(3, { name: "Disciple", class: "warrior", might: 6, icon: "kick" }),
  ],
};

export const INVADERS: Warband = {
  name: "Invaders",
  colour: "blue",
  trait: "disciplined",
  fighters: [
    { name: "Overlord", class: "monster", might: 25, icon: "overlord" },
    { name: "Heavy Laser", class: "gunner", might: 25, icon: "ray-gun" },
    ...several(2, { name: "Sneak", class: "gunslinger", might: 10, icon: "hood" }),
    ...several(2, { name: "Demon Dog", class: "beast", might: 5, icon: "hound" }),
    ...several(4, { name: "Soldier", class: "soldier", might: 5 }),
  ],
};

const TEMPLE_ARCHERS: Warband = {
  name: "Temple Archers",
  colour: "yellow",
  trait: "devout",
  fighters: [
    { name: "Hero", class: "monster", might: 16, icon: "samurai" },
    { name: "Dragon", class: "monster", might: 24, icon: "dragon" },
    ...several(4, { name: "Tigerman", class: "warrior", might: 9, icon: "tiger" }),
    ...several(4, { name: "Archer", class: "soldier", might: 6, icon: "archer" }),
  ],
};

const INVADER_ASSAULT: Warband = {
  name: "Invader Assault",
  colour: "teal",
  trait: "bloodthirsty",
  fighters: [
    { name: "Overlord", class: "monster", might: 25, icon: "overlord" },
    ...several(2, { name: "Ravager", class: "berserker", might: 12, icon: "alien-skull" }),
    ...several(2, { name: "Alien Warrior", class: "warrior", might: 8, icon: "alien" }),
    { name: "Demon Dog", class: "beast", might: 7, icon: "hound" },
    ...several(4, { name: "Soldier", class: "soldier", might: 7 }),
  ],
};

const TROLLS: Warband = {
  name: "Bridge Trolls",
  colour: "green",
  trait: "stalwart",
  fighters: [
    ...several(2, { name: "Troll", class: "monster", might: 28, icon: "troll" }),
    { name: "Orc Archer", class: "soldier", might: 22, icon: "orc" },
    { name: "Goblin Archer", class: "soldier", might: 22, icon: "goblin" },
  ],
};

const IRON: Warband = {
  name: "Iron Company",
  colour: "silver",
  trait: "stalwart",
  fighters: [
    { name: "Siege Walker", class: "mech", might: 30, icon: "missile-mech" },
    { name: "Turret", class: "gunner", might: 14, icon: "turret" },
    { name: "Rifleman", class: "soldier", might: 10, icon: "rifle" },
    ...several(4, { name: "Shock Trooper", class: "warrior", might: 9, icon: "gas-mask" }),
    ...several(2, { name: "Drone", class: "drone", might: 5 }),
  ],
};

const HUNT: Warband = {
  name: "Wild Hunt",
  colour: "red",
  trait: "swift",
  fighters: [
    { name: "Werewolf", class: "monster", might: 22, icon: "werewolf" },
    ...several(2, { name: "Barbarian", class: "berserker", might: 11, icon: "barbarian" }),
    ...several(2, { name: "Ranger", class: "sniper", might: 9, icon: "ranger" }),
    { name: "Bear", class: "beast", might: 12, icon: "bear" },
    ...several(3, { name: "Boar", class: "beast", might: 7, icon: "boar" }),
    { name: "Raven", class: "drone", might: 5, icon: "raven" },
  ],
};

const HOST: Warband = {
  name: "Restless Host",
  colour: "pink",
  trait: "stealthy",
  fighters: [
    { name: "Vampire", class: "monster", might: 20, icon: "vampire" },
    { name: "Necromancer", class: "gunner", might: 12, icon: "warlock" },
    ...several(2, { name: "Ghost", class: "drone", might: 6, icon: "ghost" }),
    ...several(3, { name: "Bone Archer", class: "soldier", might: 5, icon: "bow" }),
    ...several(5, { name: "Skeleton", class: "warrior", might: 5, icon: "skeleton" }),
    ...several(4, { name: "Bat", class: "beast", might: 4, icon: "bat" }),
  ],
};

interface ReadyWarband {
  readonly id: string;
  readonly description: string;
  /** Shown wherever it is chosen for a game. */
  readonly caution?: string;
  readonly warband: Warband;
}

export const WARBANDS: readonly ReadyWarband[] = [
  {
    id: "dragon-temple",
    description: "Two Monsters lead warrior monks into close combat.",
    warband: DRAGON_TEMPLE,
  },
  {
    id: "invaders",
    description: "A firing line built round a heavy laser, with dogs to run ahead.",
    warband: INVADERS,
  },
  {
    id: "temple-archers",
    description: "The Dragon Temple with bows, to wound the enemy before the charge.",
    warband: TEMPLE_ARCHERS,
  },
  {
    id: "invader-assault",
    description: "The Invaders leave the laser behind and bring claws.",
    warband: INVADER_ASSAULT,
  },
  {
    id: "bridge-trolls",
    description:
      "Two Trolls and two archers. An underdog by the author’s rules: 31% against the author’s two in computer play.",
    caution: "an underdog by the author’s rules (31%)",
    warband: TROLLS,
  },
  {
    id: "iron-company",
    description: "A Mech and a turret rake several targets while Shock Troopers hold the shrines.",
    warband: IRON,
  },
  {
    id: "wild-hunt",
    description: "Fast Beasts and furious Berserkers that want to charge early.",
    warband: HUNT,
  },
  {
    id: "restless-host",
    description: "Sixteen of the dead: they reach every shrine, but fall easily.",
    warband: HOST,
  },
];
