// Apart from the other ready warbands, which a Quick game doesn't load.
import type { Warband } from "../rules/might/warband";
import { several } from "./several";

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
