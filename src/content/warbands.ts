import type { Recruit, Warband } from "../rules/might/warband";

function several(count: number, recruit: Recruit): Recruit[] {
  return Array.from({ length: count }, () => recruit);
}

export const DRAGON_TEMPLE: Warband = {
  name: "Dragon Temple",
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
  fighters: [
    { name: "Overlord", class: "monster", might: 25, icon: "overlord" },
    { name: "Heavy Laser", class: "gunner", might: 25, icon: "ray-gun" },
    ...several(2, { name: "Sneak", class: "gunslinger", might: 10, icon: "hood" }),
    ...several(2, { name: "Demon Dog", class: "beast", might: 5, icon: "hound" }),
    ...several(4, { name: "Soldier", class: "soldier", might: 5 }),
  ],
};

export interface ReadyWarband {
  readonly id: string;
  readonly warband: Warband;
}

export const WARBANDS: readonly ReadyWarband[] = [
  { id: "dragon-temple", warband: DRAGON_TEMPLE },
  { id: "invaders", warband: INVADERS },
];
